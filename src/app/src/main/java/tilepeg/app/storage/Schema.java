package tilepeg.app.storage;

import java.sql.SQLException;
import java.util.List;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** The library's tables and their version, which SQLite's {@code user_version} holds. */
final class Schema {
    static final int VERSION = 1;

    private static final List<String> TABLES =
            List.of("""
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
            )""", """
            CREATE TABLE moves (
              game_id INTEGER NOT NULL,
              n INTEGER NOT NULL,
              move TEXT NOT NULL,
              PRIMARY KEY (game_id, n)
            ) WITHOUT ROWID""", "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID");

    private Schema() {}

    /** The library's version: 0 if it is new. A newer one than ours is refused before anything is written to it. */
    static long version(Sql sql) throws SQLException {
        long version = sql.number("PRAGMA user_version");
        if (version > VERSION) {
            throw new LibraryException("the library belongs to a newer version of Tilepeg", null);
        }
        return version;
    }

    /** Makes the tables of a new library, or checks that an old one has them. */
    static void prepare(Sql sql) throws SQLException {
        if (version(sql) == 0 && sql.number("SELECT count(*) FROM sqlite_schema") == 0) {
            useWriteAheadLog(sql);
            sql.run("BEGIN IMMEDIATE");
            // Another copy may have got here first.
            if (version(sql) == 0) {
                for (String table : TABLES) {
                    sql.run(table);
                }
                sql.run("PRAGMA user_version = " + VERSION);
            }
            sql.run("COMMIT");
        }
        String ours = "SELECT count(*) FROM sqlite_schema WHERE name IN ('games', 'moves', 'settings')";
        if (version(sql) != VERSION || sql.number(ours) != TABLES.size()) {
            throw new SQLiteException("not a library of games", SQLiteErrorCode.SQLITE_NOTADB);
        }
        useWriteAheadLog(sql);
    }

    /** A commit then survives a kill without waiting for the disk, and a reader never waits for a writer. */
    private static void useWriteAheadLog(Sql sql) throws SQLException {
        // Two copies that switch a new library over at once get "busy" at once, whatever their patience.
        for (int attempt = 1; ; attempt++) {
            try {
                sql.list("PRAGMA journal_mode = WAL", row -> row.getString(1));
                break;
            } catch (SQLException failure) {
                if (attempt == 3 || failure.getErrorCode() != SQLiteErrorCode.SQLITE_BUSY.code) {
                    throw failure;
                }
                sql.rollBack();
            }
        }
        sql.run("PRAGMA synchronous = NORMAL");
    }
}
