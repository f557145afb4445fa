-- The figures of 2048 become rows of a table in which any game can keep its own.
CREATE TABLE measures (
    game_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    value INTEGER NOT NULL,
    peak INTEGER NOT NULL,
    unaided INTEGER NOT NULL,
    PRIMARY KEY (game_id, name)
) WITHOUT ROWID;

INSERT INTO measures
SELECT id, 'score', score, peak_score, unaided_score FROM games WHERE game = '2048'
UNION ALL
SELECT id, 'tile', tile, peak_tile, unaided_tile FROM games WHERE game = '2048'
ORDER BY 1, 2;

-- A result that was reached unaided is kept apart from what help made of the game later.
ALTER TABLE games ADD COLUMN unaided_result TEXT;

UPDATE games SET unaided_result = CASE
    WHEN (won AND NOT assisted) OR unaided_tile >= 2048 THEN 'won'
    WHEN status = 'lost' AND NOT assisted AND NOT given_up THEN 'lost'
END;

ALTER TABLE games DROP COLUMN score;
ALTER TABLE games DROP COLUMN tile;
ALTER TABLE games DROP COLUMN peak_score;
ALTER TABLE games DROP COLUMN peak_tile;
ALTER TABLE games DROP COLUMN unaided_score;
ALTER TABLE games DROP COLUMN unaided_tile;

-- A setup gets a name in place of its English label.
UPDATE games SET variant = replace(variant, '×', 'x') WHERE game = '2048';

UPDATE games
SET variant = concat(setup ->> 'pegs', '-', setup ->> 'colours', '-', setup ->> 'guesses',
    iif(setup ->> 'repeats' = 0, '-norepeats', ''))
WHERE game = 'mastermind' AND json_valid(setup);

-- The times of play go on as a count, which no change of the clock can upset.
ALTER TABLE games RENAME COLUMN played_at TO play_order;

CREATE INDEX games_by_play_order ON games (play_order);

ALTER TABLE games ADD COLUMN restarted INTEGER NOT NULL DEFAULT 0;

UPDATE games SET restarted = 1
WHERE length = 0 AND EXISTS (SELECT * FROM games AS earlier WHERE earlier.id = games.id - 1 AND earlier.given_up);

ALTER TABLE games ADD COLUMN notes TEXT NOT NULL DEFAULT '';
