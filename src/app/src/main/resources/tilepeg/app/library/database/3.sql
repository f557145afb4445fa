-- A review holds for one version of the coach, and for one revision of its game.
CREATE TABLE reviews (
  game_id INTEGER NOT NULL PRIMARY KEY,
  coach INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  accuracy REAL NOT NULL
) WITHOUT ROWID;

-- A review's moments. A day is counted from 1970-01-01.
CREATE TABLE drills (
  game_id INTEGER NOT NULL,
  n INTEGER NOT NULL,
  theme TEXT NOT NULL,
  position TEXT NOT NULL,
  cost REAL NOT NULL,
  successes INTEGER NOT NULL DEFAULT 0,
  due_day INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (game_id, n)
) WITHOUT ROWID;

-- The local dates on which that date's game was begun, each with the time and its offset from UTC, in seconds.
CREATE TABLE days (
  day TEXT NOT NULL PRIMARY KEY,
  played_at INTEGER NOT NULL,
  zone_offset INTEGER NOT NULL
) WITHOUT ROWID;
