package tilepeg.app.session;

/** The stored copy that a game was read from. The revision is drawn anew on each write, so it shows one by anyone else. */
public record StoredAs(long id, long revision) {}
