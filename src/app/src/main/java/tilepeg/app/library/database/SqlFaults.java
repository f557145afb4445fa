package tilepeg.app.library.database;

import java.nio.file.Path;
import java.sql.SQLException;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import tilepeg.engine.game.Phrase;

/** Tells SQLite's failures apart, and puts them into a player's words. */
public final class SqlFaults {
    private SqlFaults() {}

    public static Phrase reason(SQLException failure, Path folder) {
        return switch (code(failure)) {
            case SQLITE_BUSY, SQLITE_LOCKED -> Phrase.of("library.locked");
            case SQLITE_FULL -> Phrase.of("library.full");
            case SQLITE_IOERR -> Phrase.of("library.refused", folder);
            case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM -> Phrase.of("library.read-only", folder);
            default -> Phrase.of("library.failed", folder, String.valueOf(failure.getMessage()));
        };
    }

    public static boolean isDamage(SQLException failure) {
        return code(failure) == SQLiteErrorCode.SQLITE_CORRUPT || code(failure) == SQLiteErrorCode.SQLITE_NOTADB;
    }

    /** For damage that SQLite itself has not minded. */
    public static SQLException damage() {
        return new SQLiteException("the library is damaged", SQLiteErrorCode.SQLITE_CORRUPT);
    }

    public static boolean isNoLibrary(SQLException failure) {
        return code(failure) == SQLiteErrorCode.SQLITE_NOTADB;
    }

    public static boolean isRefusedWrite(SQLException failure) {
        return switch (code(failure)) {
            case SQLITE_FULL, SQLITE_IOERR, SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM -> true;
            default -> false;
        };
    }

    /** A connection that fell back to reading stays that way, even once the file can be written. */
    static boolean needsNewConnection(SQLException failure) {
        return code(failure) == SQLiteErrorCode.SQLITE_READONLY;
    }

    private static SQLiteErrorCode code(SQLException failure) {
        return SQLiteErrorCode.getErrorCode(failure.getErrorCode() & 0xFF);
    }
}
