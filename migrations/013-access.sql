ALTER TABLE submissions RENAME COLUMN is_secret TO is_frozen;

-- Only what is sent after joining is closed to outsiders while the contest runs.
ALTER TABLE contestants ADD COLUMN joined_at INTEGER NOT NULL DEFAULT 0;
