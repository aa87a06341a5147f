-- What an imported package calls itself, whatever its file is named: its UUID, or its address on Polygon.
ALTER TABLE problems ADD COLUMN package_id TEXT;
