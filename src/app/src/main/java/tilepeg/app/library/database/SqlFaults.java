package tilepeg.app.library.database;

import java.nio.file.Path;
import java.sql.SQLException;
import org.sqlite.SQLiteErrorCode;
import tilepeg.engine.game.Phrase;

/** Tells SQLite's failures apart, and puts them into a player's words. */
final class SqlFaults {
    private SqlFaults() {}

    static Phrase reason(SQLException failure, Path folder) {
        return switch (code(failure)) {
            case SQLITE_BUSY, SQLITE_LOCKED -> Phrase.of("library.locked");
            case SQLITE_FULL -> Phrase.of("library.full");
            case SQLITE_IOERR -> Phrase.of("library.refused", folder);
            case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM -> Phrase.of("library.read-only", folder);
            default -> Phrase.of("library.failed", folder, String.valueOf(failure.getMessage()));
        };
    }

    static boolean isDamage(SQLException failure) {
        return code(failure) == SQLiteErrorCode.SQLITE_CORRUPT || code(failure) == SQLiteErrorCode.SQLITE_NOTADB;
    }

    static boolean isRefusedWrite(SQLException failure) {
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
