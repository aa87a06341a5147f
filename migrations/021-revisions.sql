-- Counts changes to problems, their texts and the catalogue's index. Every process keeps these in memory, and drops
-- them when the number differs. Triggers raise it, so that no code which edits a problem has to know of that.
CREATE TABLE problem_revision (number INTEGER NOT NULL) STRICT;
INSERT INTO problem_revision VALUES (0);

CREATE TRIGGER revision_after_problem_insert AFTER INSERT ON problems
BEGIN UPDATE problem_revision SET number = number + 1; END;
CREATE TRIGGER revision_after_problem_update AFTER UPDATE ON problems
BEGIN UPDATE problem_revision SET number = number + 1; END;
CREATE TRIGGER revision_after_problem_delete AFTER DELETE ON problems
BEGIN UPDATE problem_revision SET number = number + 1; END;
CREATE TRIGGER revision_after_text_insert AFTER INSERT ON problem_texts
BEGIN UPDATE problem_revision SET number = number + 1; END;
CREATE TRIGGER revision_after_text_update AFTER UPDATE ON problem_texts
BEGIN UPDATE problem_revision SET number = number + 1; END;
CREATE TRIGGER revision_after_text_delete AFTER DELETE ON problem_texts
BEGIN UPDATE problem_revision SET number = number + 1; END;
CREATE TRIGGER revision_after_indexing AFTER DELETE ON stale_problems
BEGIN UPDATE problem_revision SET number = number + 1; END;

-- What a reveal has yet to show.
CREATE INDEX frozen_submissions ON submissions (contest_id, user_id) WHERE is_frozen;
