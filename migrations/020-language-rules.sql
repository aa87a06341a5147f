-- See `LanguageRules` in judge/problem/model.ts.
ALTER TABLE contests ADD COLUMN language_rules_json TEXT NOT NULL DEFAULT '{}';
ALTER TABLE assignments ADD COLUMN language_rules_json TEXT NOT NULL DEFAULT '{}';

-- A contest keeps the languages that it began with.
UPDATE contests SET language_rules_json = '{"languages":["javascript","typescript"]}';
