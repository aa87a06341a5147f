-- The problems on which solvers may not search for a failing input. It is the site's choice and no part of a
-- package, so it neither makes a version nor ends a bundled problem's upgrades.
CREATE TABLE unsearchable_problems (problem_id INTEGER PRIMARY KEY REFERENCES problems) STRICT;
