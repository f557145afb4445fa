package tilepeg.app.storage;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Locale;
import org.sqlite.SQLiteErrorCode;

/** Puts the failures of SQLite and of the file system into a player's words. */
public final class Faults {
    private Faults() {}

    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "a file is in the way";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? "the system gave no reason" : reason.toLowerCase(Locale.ROOT);
    }

    static String reason(SQLException failure, Path folder) {
        return switch (code(failure)) {
            case SQLITE_BUSY, SQLITE_LOCKED -> "the library is locked by another program";
            case SQLITE_FULL -> "the disk is full";
            case SQLITE_IOERR -> "the disk refused a write to " + folder + ", and may be full";
            case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM -> folder + " cannot be written";
            default -> "the library in " + folder + " failed: " + failure.getMessage();
        };
    }

    static boolean isDamage(SQLException failure) {
        return code(failure) == SQLiteErrorCode.SQLITE_CORRUPT || code(failure) == SQLiteErrorCode.SQLITE_NOTADB;
    }

    /** A connection that fell back to reading stays that way, even once the file can be written. */
    static boolean needsNewConnection(SQLException failure) {
        return code(failure) == SQLiteErrorCode.SQLITE_READONLY;
    }

    private static SQLiteErrorCode code(SQLException failure) {
        return SQLiteErrorCode.getErrorCode(failure.getErrorCode() & 0xFF);
    }
}
