-- A version is of the whole problem. A test set carries the number of the version that brought it, and holds until
-- the next one, so a change of text copies no tests.
CREATE TABLE problem_versions (
  problem_id INTEGER NOT NULL REFERENCES problems,
  version INTEGER NOT NULL,
  created_at INTEGER NOT NULL,
  -- Null for a version that came from a bundled package, or from a command.
  created_by INTEGER REFERENCES users,
  -- The earlier version that this one brought back.
  restored_version INTEGER,
  PRIMARY KEY (problem_id, version)
) STRICT, WITHOUT ROWID;

-- All of a problem but its test set, in the same way: a row only where a part changes. Versions older than this
-- table have none, and a problem gets its first rows just before its next change.
CREATE TABLE problem_parts (
  problem_id INTEGER NOT NULL,
  part TEXT NOT NULL,
  version INTEGER NOT NULL,
  content_json TEXT NOT NULL,
  PRIMARY KEY (problem_id, part, version),
  FOREIGN KEY (problem_id, version) REFERENCES problem_versions
) STRICT;

INSERT INTO problem_versions (problem_id, version, created_at, created_by)
SELECT problem_id, version, created_at, created_by FROM test_sets;

-- Catalogue search now folds words in another way.
INSERT INTO stale_problems SELECT id FROM problems WHERE true ON CONFLICT DO NOTHING;
