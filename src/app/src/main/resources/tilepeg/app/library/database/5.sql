-- Every moment counts toward a habit, but only those that thinking can answer are asked again.
ALTER TABLE drills ADD COLUMN asked INTEGER NOT NULL DEFAULT 1;

-- An attempt's rating is its puzzle's, if the try was rated. The player's own follows from those.
CREATE INDEX attempts_by_kind ON attempts (game, kind);
