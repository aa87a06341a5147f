-- Unknown for a draft that has not changed since this column was added.
ALTER TABLE drafts ADD COLUMN saved_at INTEGER;

-- Drafts that another has replaced. A higher id was put here later.
CREATE TABLE earlier_drafts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
  problem_id INTEGER NOT NULL REFERENCES problems,
  saved_at INTEGER,
  draft_json TEXT NOT NULL
) STRICT;

CREATE INDEX earlier_drafts_by_owner ON earlier_drafts (user_id, problem_id);
