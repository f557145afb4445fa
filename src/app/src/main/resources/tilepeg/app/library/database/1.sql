CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,
    origin TEXT NOT NULL,
    assisted INTEGER NOT NULL DEFAULT 0,
    given_up INTEGER NOT NULL DEFAULT 0,
    cursor INTEGER NOT NULL DEFAULT 0,
    length INTEGER NOT NULL DEFAULT 0,
    started_at INTEGER NOT NULL,
    played_at INTEGER,
    deleted_at INTEGER,
    revision INTEGER NOT NULL,
    fingerprint TEXT,
    variant TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'playing',
    won INTEGER NOT NULL DEFAULT 0,
    score INTEGER NOT NULL DEFAULT 0,
    tile INTEGER NOT NULL DEFAULT 0,
    peak_score INTEGER NOT NULL DEFAULT 0,
    peak_tile INTEGER NOT NULL DEFAULT 0,
    unaided_score INTEGER NOT NULL DEFAULT 0,
    unaided_tile INTEGER NOT NULL DEFAULT 0,
    accuracy REAL
);

CREATE TABLE moves (
    game_id INTEGER NOT NULL,
    n INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (game_id, n)
) WITHOUT ROWID;

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
