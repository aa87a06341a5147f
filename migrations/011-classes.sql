CREATE TABLE classes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  teacher_id INTEGER NOT NULL REFERENCES users,
  name TEXT NOT NULL,
  -- Null while nobody may join.
  join_code TEXT UNIQUE,
  created_at INTEGER NOT NULL,
  archived_at INTEGER
) STRICT;

CREATE INDEX classes_by_teacher ON classes (teacher_id);

CREATE TABLE class_members (
  class_id INTEGER NOT NULL REFERENCES classes,
  user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  -- It is here and not in `users`, so that no query for a public page can come upon it.
  full_name TEXT NOT NULL,
  PRIMARY KEY (class_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX class_members_by_user ON class_members (user_id);

-- Accounts made from a roster. Their maker may reset their passwords.
CREATE TABLE roster_accounts (
  user_id INTEGER PRIMARY KEY REFERENCES users ON DELETE CASCADE,
  teacher_id INTEGER NOT NULL REFERENCES users
) STRICT;

-- An id is never used again, so a stale page cannot change a newer assignment.
CREATE TABLE assignments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  class_id INTEGER NOT NULL REFERENCES classes,
  title TEXT NOT NULL,
  instructions TEXT NOT NULL,
  starts_at INTEGER NOT NULL,
  due_at INTEGER NOT NULL CHECK (due_at > starts_at),
  late_rule TEXT NOT NULL CHECK (late_rule IN ('refuse', 'flag', 'deduct')),
  -- For `deduct`: the share of a mark that each day begun after the deadline costs.
  percent_a_day INTEGER NOT NULL,
  -- Late work counts until then. For `refuse` it equals the deadline.
  closes_at INTEGER NOT NULL CHECK (closes_at >= due_at)
) STRICT;

CREATE INDEX assignments_by_class ON assignments (class_id);

CREATE TABLE assignment_problems (
  assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  problem_id INTEGER NOT NULL REFERENCES problems,
  position INTEGER NOT NULL,
  -- Whether one who manages the problem assigned it. Only then may the class read it while it is not public.
  is_lent INTEGER NOT NULL,
  PRIMARY KEY (assignment_id, problem_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX assignments_by_problem ON assignment_problems (problem_id);

CREATE TABLE extensions (
  assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  due_at INTEGER NOT NULL,
  PRIMARY KEY (assignment_id, user_id)
) STRICT, WITHOUT ROWID;

-- Every other mark is worked out from `submissions` when it is shown.
CREATE TABLE mark_overrides (
  assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
  user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  problem_id INTEGER NOT NULL REFERENCES problems,
  mark REAL NOT NULL,
  comment TEXT NOT NULL,
  PRIMARY KEY (assignment_id, user_id, problem_id)
) STRICT, WITHOUT ROWID;
