ALTER TABLE submissions RENAME COLUMN is_secret TO is_frozen;
