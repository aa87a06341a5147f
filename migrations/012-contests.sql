-- The teacher who manages the problem beside the admins, if any.
ALTER TABLE problems ADD COLUMN owner_id INTEGER REFERENCES users;

CREATE TABLE contests (
  id INTEGER PRIMARY KEY,
  slug TEXT NOT NULL UNIQUE,
  owner_id INTEGER NOT NULL REFERENCES users,
  -- Both are texts by language.
  titles_json TEXT NOT NULL,
  descriptions_json TEXT NOT NULL,
  rules TEXT NOT NULL,
  starts_at INTEGER NOT NULL,
  ends_at INTEGER NOT NULL CHECK (ends_at > starts_at),
  freeze_at INTEGER CHECK (freeze_at >= starts_at AND freeze_at < ends_at),
  -- The zone that its times are entered and shown in.
  time_zone TEXT NOT NULL,
  admission TEXT NOT NULL CHECK (admission IN ('open', 'code', 'class')),
  invitation_code TEXT NOT NULL,
  class_id INTEGER REFERENCES classes CHECK ((class_id IS NOT NULL) = (admission = 'class')),
  -- Whether the reveal has ended.
  is_revealed INTEGER NOT NULL DEFAULT 0,
  -- The submission that the reveal showed last.
  last_revealed_id INTEGER,
  -- Counts edits, after which standings are worked out afresh.
  edition INTEGER NOT NULL DEFAULT 0,
  -- Counts changes to contestants and their submissions. Only the triggers below write here.
  revision INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX contests_by_start ON contests (starts_at);

CREATE TABLE contest_problems (
  contest_id INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
  problem_id INTEGER NOT NULL REFERENCES problems,
  position INTEGER NOT NULL,
  -- Whether the contest is how people reach it afterwards. Publishing ends that, so that hiding it again works.
  is_unpublished INTEGER NOT NULL,
  PRIMARY KEY (contest_id, problem_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX contests_by_problem ON contest_problems (problem_id);

CREATE TRIGGER contest_problems_after_state AFTER UPDATE OF state ON problems WHEN new.is_public
BEGIN UPDATE contest_problems SET is_unpublished = 0 WHERE problem_id = new.id; END;

CREATE TABLE contestants (
  contest_id INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
  user_id INTEGER NOT NULL REFERENCES users,
  -- When their own clock started, if they take part after the end.
  virtual_start INTEGER,
  is_disqualified INTEGER NOT NULL DEFAULT 0,
  -- The contest's revision at their latest change, so that standings read only the rows that changed.
  revision INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (contest_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX changed_contestants ON contestants (contest_id, revision);

-- A question, with its answer once there is one, or an announcement, which has neither asker nor question.
CREATE TABLE contest_messages (
  id INTEGER PRIMARY KEY,
  contest_id INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
  asker_id INTEGER REFERENCES users,
  problem_id INTEGER REFERENCES problems,
  question TEXT,
  answer TEXT,
  is_public INTEGER NOT NULL,
  updated_at INTEGER NOT NULL
) STRICT;

CREATE INDEX messages_by_contest ON contest_messages (contest_id, updated_at);

-- The contest that it counts in.
ALTER TABLE submissions ADD COLUMN contest_id INTEGER REFERENCES contests;
-- Received during a freeze, and not yet revealed.
ALTER TABLE submissions ADD COLUMN is_secret INTEGER NOT NULL DEFAULT 0;
-- The points of each subtask, by name, for a result that has some of the points.
ALTER TABLE submissions ADD COLUMN subtask_scores_json TEXT;

CREATE INDEX contest_submissions ON submissions (contest_id, user_id) WHERE contest_id IS NOT NULL;

-- STANDINGS

-- Inserting into this view marks a contestant as changed.
CREATE VIEW contestant_changes (contest_id, user_id) AS SELECT NULL, NULL WHERE 0;

CREATE TRIGGER contestant_change INSTEAD OF INSERT ON contestant_changes
BEGIN
  UPDATE contests SET revision = revision + 1 WHERE id = new.contest_id;
  UPDATE contestants SET revision = (SELECT revision FROM contests WHERE id = new.contest_id)
  WHERE contest_id = new.contest_id AND user_id = new.user_id;
END;

CREATE TRIGGER change_after_joining AFTER INSERT ON contestants
BEGIN INSERT INTO contestant_changes VALUES (new.contest_id, new.user_id); END;

CREATE TRIGGER change_after_ruling AFTER UPDATE OF is_disqualified, virtual_start ON contestants
BEGIN INSERT INTO contestant_changes VALUES (new.contest_id, new.user_id); END;

CREATE TRIGGER change_after_submission AFTER INSERT ON submissions WHEN new.contest_id IS NOT NULL
BEGIN INSERT INTO contestant_changes VALUES (new.contest_id, new.user_id); END;

CREATE TRIGGER change_after_result AFTER UPDATE OF verdict, score, subtask_scores_json, is_secret ON submissions
WHEN new.contest_id IS NOT NULL
BEGIN INSERT INTO contestant_changes VALUES (new.contest_id, new.user_id); END;

-- SECRET SUBMISSIONS are in no feed, count or board.

DROP VIEW open_submissions;
CREATE VIEW open_submissions AS SELECT * FROM submissions WHERE is_secret = 0;

DROP INDEX activity;
CREATE INDEX activity ON submissions (user_id, created_at, problem_id, is_secret);

DROP TRIGGER golf_recount;
CREATE TRIGGER golf_recount INSTEAD OF INSERT ON golf_recounts
BEGIN
  DELETE FROM golf_bests WHERE problem_id = new.problem_id AND user_id = new.user_id AND language = new.language;
  INSERT INTO golf_bests
  SELECT problem_id, user_id, language, source_bytes, id FROM open_submissions
  WHERE problem_id = new.problem_id AND user_id = new.user_id AND language = new.language AND verdict = 'AC'
  ORDER BY source_bytes, id LIMIT 1;
END;

CREATE TRIGGER counts_after_secrecy AFTER UPDATE OF is_secret ON submissions WHEN new.is_secret <> old.is_secret
BEGIN
  INSERT INTO progress_recounts VALUES (new.user_id, new.problem_id);
  INSERT INTO golf_recounts VALUES (new.problem_id, new.user_id, new.language);
END;
