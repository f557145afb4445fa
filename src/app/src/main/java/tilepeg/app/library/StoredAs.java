package tilepeg.app.library;

/** The row that holds a game. The revision is drawn anew on each write, so it shows one by anyone else. */
record StoredAs(long id, long revision) {}
