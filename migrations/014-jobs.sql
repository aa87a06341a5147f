CREATE TABLE jobs (
  number INTEGER PRIMARY KEY,
  -- What addresses show. It cannot be guessed.
  id TEXT NOT NULL UNIQUE,
  kind TEXT NOT NULL,
  owner_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
  -- What the job is about, such as `problem:7`. Pages list jobs by it.
  subject TEXT NOT NULL,
  priority INTEGER NOT NULL,
  state TEXT NOT NULL CHECK (state IN ('queued', 'running', 'review', 'done', 'failed', 'cancelled')),
  -- Runs that began and were not ended by an orderly stop.
  attempt INTEGER NOT NULL DEFAULT 0,
  is_applied INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL,
  -- Null until it has run.
  expires_at INTEGER,
  -- The name of a folder under `uploads/`.
  upload TEXT,
  progress_json TEXT NOT NULL,
  failure_json TEXT,
  -- The large columns come last, so that a list does not read them.
  -- JSON too, but typed by a user: a backup takes a hash in a `_json` column for a file that must exist.
  origin TEXT,
  input_json TEXT NOT NULL,
  result_json TEXT
) STRICT;

CREATE INDEX jobs_by_subject ON jobs (subject);
CREATE INDEX jobs_by_owner ON jobs (owner_id);
CREATE INDEX jobs_by_state ON jobs (state);

-- What a rejudge has found, and has not necessarily applied.
CREATE TABLE rejudge_results (
  job_id TEXT NOT NULL REFERENCES jobs (id) ON DELETE CASCADE,
  submission_id INTEGER NOT NULL REFERENCES submissions (id) ON DELETE CASCADE,
  old_attempt INTEGER NOT NULL,
  old_verdict TEXT NOT NULL,
  old_score REAL NOT NULL,
  verdict TEXT NOT NULL,
  score REAL NOT NULL,
  time_ms INTEGER NOT NULL,
  memory_kib INTEGER NOT NULL,
  subtask_scores_json TEXT,
  details BLOB NOT NULL,
  PRIMARY KEY (job_id, submission_id)
) STRICT;
