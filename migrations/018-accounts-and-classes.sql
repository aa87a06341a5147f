-- ACCOUNTS

-- Set while the account is blocked. Its user is told this at login.
ALTER TABLE users ADD COLUMN block_reason TEXT;
-- A deleted account leaves an empty row named `#ID`, so that its id is never another's, and the action log and
-- problems' versions still have an author.
ALTER TABLE users ADD COLUMN is_deleted INTEGER NOT NULL DEFAULT 0;

-- Links, jobs and the queue know a submission by its id, so a deleted one's is never given again. It has one row.
CREATE TABLE last_deleted_submission (id INTEGER NOT NULL) STRICT;

INSERT INTO last_deleted_submission VALUES (0);

-- CLASSES

-- Apart from `class_members`, so that no rule of access can take one for a member.
CREATE TABLE former_members (
  class_id INTEGER NOT NULL REFERENCES classes,
  user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  full_name TEXT NOT NULL,
  left_at INTEGER NOT NULL,
  PRIMARY KEY (class_id, user_id)
) STRICT, WITHOUT ROWID;

-- Of those who left before now, a mark or an extension is the only trace.
INSERT INTO former_members
SELECT DISTINCT class_id, user_id, username, unixepoch() * 1000
FROM (SELECT assignment_id, user_id FROM mark_overrides UNION SELECT assignment_id, user_id FROM extensions)
JOIN assignments ON assignments.id = assignment_id JOIN users ON users.id = user_id
WHERE (class_id, user_id) NOT IN (SELECT class_id, user_id FROM class_members);

-- What a student was called before being renamed, by which an old roster still knows them.
CREATE TABLE earlier_names (
  class_id INTEGER NOT NULL REFERENCES classes,
  user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  full_name TEXT NOT NULL,
  PRIMARY KEY (class_id, user_id, full_name)
) STRICT, WITHOUT ROWID;

-- Until when the student's late work counts. Null gives them as long after their deadline as the class has after
-- its own. Earlier extensions gave no such time, and keep their meaning.
ALTER TABLE extensions ADD COLUMN closes_at INTEGER;

UPDATE extensions SET closes_at = due_at;

-- The mark is null for a comment alone.
CREATE TABLE new_mark_overrides (
  assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  problem_id INTEGER NOT NULL REFERENCES problems,
  mark REAL,
  comment TEXT NOT NULL,
  PRIMARY KEY (assignment_id, user_id, problem_id)
) STRICT, WITHOUT ROWID;

INSERT INTO new_mark_overrides SELECT * FROM mark_overrides;
DROP TABLE mark_overrides;
ALTER TABLE new_mark_overrides RENAME TO mark_overrides;

-- These reports lack the identical solutions, and are made again when they are opened.
DELETE FROM jobs WHERE kind = 'similarity';
