-- Whether they joined the real contest. Such a contestant keeps their row when they take it again virtually.
ALTER TABLE contestants ADD COLUMN is_official INTEGER NOT NULL DEFAULT 1;

UPDATE contestants SET is_official = joined_at > 0 AND joined_at < virtual_start WHERE virtual_start IS NOT NULL;
