-- What a game is for: 'play', 'daily 2026-12-26', 'challenge 2412', 'practice' or 'imported'.
ALTER TABLE games ADD COLUMN purpose TEXT NOT NULL DEFAULT 'play';

UPDATE games SET purpose = origin WHERE origin != 'played';

-- A daily game was known by its seed, which is its date's digits.
UPDATE games SET purpose = 'daily ' || dated.day
FROM (
    SELECT id AS dated_id, seed, printf('%04d-%02d-%02d', seed / 10000, seed / 100 % 100, seed % 100) AS day
    FROM (SELECT id, iif(json_valid(setup), setup ->> 'seed', 0) AS seed FROM games WHERE origin = 'played')
    WHERE seed BETWEEN 20000101 AND 99991231
) AS dated
WHERE id = dated_id AND date(dated.day, '+0 days') = dated.day
    AND setup IN ('{"seed":' || seed || ',"size":4}',
        '{"seed":' || seed || ',"pegs":4,"colours":6,"guesses":10,"repeats":true}');

-- The latest challenge was a setting. Its code holds numbers in base 32, each after its length: the second is the result
-- to beat, and the third the seed.
WITH RECURSIVE reading (game, rest, nth, digits_left, number) AS (
    SELECT substr(name, 11), replace(substr(value, 3), '-', ''), 0, 0, 0 FROM settings WHERE name LIKE 'challenge-%'
    UNION ALL
    SELECT game, substr(rest, 2), nth + (digits_left = 0),
        iif(digits_left = 0, instr('123456789ABCDEFGHJKMNPQRSTVWXYZ', substr(rest, 1, 1)), digits_left - 1),
        iif(digits_left = 0, 0, (number << 5) | instr('123456789ABCDEFGHJKMNPQRSTVWXYZ', substr(rest, 1, 1)))
    FROM reading WHERE rest != ''
)
UPDATE games SET purpose = 'challenge ' || result.number
FROM reading AS result JOIN reading AS seed USING (game)
WHERE result.nth = 2 AND result.digits_left = 0 AND seed.nth = 3 AND seed.digits_left = 0
    AND games.game = seed.game AND origin = 'practice' AND iif(json_valid(setup), setup ->> 'seed', NULL) = seed.number;

DELETE FROM settings WHERE name LIKE 'challenge-%';

-- The coach has shown something of a game that was given up. An accuracy used to say so.
ALTER TABLE games ADD COLUMN examined INTEGER NOT NULL DEFAULT 0;

UPDATE games SET examined = 1 WHERE given_up AND accuracy IS NOT NULL;

-- The time of the moves that stand, and of each move, where it is known.
ALTER TABLE games ADD COLUMN millis INTEGER;
ALTER TABLE moves ADD COLUMN millis INTEGER;
ALTER TABLE moves ADD COLUMN by_coach INTEGER NOT NULL DEFAULT 0;

-- Autoplay's moves were notes, such as 'auto=12-250 auto=300-'.
UPDATE moves SET by_coach = 1
FROM (
    SELECT games.id, CAST(span.value AS INTEGER) AS first,
        iif(span.value LIKE '%-', length, CAST(substr(span.value, instr(span.value, '-') + 1) AS INTEGER)) AS last
    FROM games, json_each('[' || replace(json_quote(replace(notes, 'auto=', '')), ' ', '","') || ']') AS span
    WHERE game = '2048' AND notes != ''
) AS spans
WHERE game_id = spans.id AND n BETWEEN first AND last;

UPDATE games SET notes = '' WHERE game = '2048';

-- A setup of 2048 has a goal, which on 3×3 is 256.
UPDATE games SET
    won = 1,
    status = iif(status != 'playing' AND tile.value >= 256, 'won', status),
    unaided_result = iif(tile.unaided >= 256, 'won', unaided_result)
FROM measures AS tile
WHERE tile.game_id = id AND tile.name = 'tile' AND tile.peak >= 256 AND game = '2048' AND variant LIKE '3x3%';

-- Each finished go at an exercise. Its kind, topic, position and seed make the exercise again.
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,
    topic TEXT NOT NULL,
    position TEXT NOT NULL,
    seed INTEGER NOT NULL,
    result TEXT NOT NULL,
    wrong_tries INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    millis INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    rating REAL
);

-- What else a review found, as JSON.
ALTER TABLE reviews ADD COLUMN findings TEXT;
