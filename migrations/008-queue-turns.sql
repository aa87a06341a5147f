-- Users take turns: the queue is served in rounds, and a round holds one submission of each user.
ALTER TABLE submissions ADD COLUMN round INTEGER NOT NULL DEFAULT 0;

DROP INDEX queued_submissions;
CREATE INDEX queued_submissions ON submissions (round, id, user_id) WHERE status = 'queued';

-- The round being served takes no newcomers, or a steady stream of them would keep it from ending.
CREATE TRIGGER round_after_insert AFTER INSERT ON submissions WHEN new.status = 'queued'
BEGIN
  UPDATE submissions SET round = 1 + coalesce(
    (SELECT max(round) FROM submissions INDEXED BY unjudged_submissions
     WHERE user_id = new.user_id AND status <> 'judged' AND status = 'queued' AND id <> new.id),
    (SELECT round FROM submissions WHERE status = 'queued' AND id <> new.id ORDER BY round LIMIT 1),
    0)
  WHERE id = new.id;
END;
