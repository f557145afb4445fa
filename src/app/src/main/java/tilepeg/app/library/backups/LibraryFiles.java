package tilepeg.app.library.backups;

import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import tilepeg.app.library.database.DraftFile;
import tilepeg.app.library.database.FileState;
import tilepeg.app.library.database.LibraryException;
import tilepeg.app.library.database.Schema;
import tilepeg.app.library.database.Siblings;
import tilepeg.app.library.database.Sql;
import tilepeg.app.library.database.SqlFaults;
import tilepeg.app.text.FileFaults;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Phrase;

/** The files that a player names, to back up to or to restore from, and those that must not be named. */
public final class LibraryFiles {
    private LibraryFiles() {}

    static Path library(Path folder) {
        return folder.resolve("library.db");
    }

    /**
     * Refuses the library and its log, without opening them: closing either would drop the locks that SQLite holds.
     *
     * @param message the key of a message that takes the file and the reason
     */
    public static void refuseOwn(Path folder, Path file, String message) {
        Path library = library(folder);
        if (isSame(library, file) || Siblings.logs(library).stream().anyMatch(log -> isSame(log, file))) {
            throw new BadInputException(message, file, Phrase.of("file.own"));
        }
    }

    /** Writes a checked copy of a library. False if that is damaged. */
    public static boolean write(Sql library, Path file) {
        requireOrdinary(file, "file.unwritable");
        try (library) {
            if (FileState.of(file).size() > 0 && !isLibrary(file)) {
                throw new BadInputException("file.unwritable", file, Phrase.of("file.other"));
            }
            DraftFile.copy(library, Files.exists(file) ? file.toRealPath() : file);
            return true;
        } catch (IOException failure) {
            throw new BadInputException("file.unwritable", file, FileFaults.reason(failure));
        } catch (SQLException failure) {
            if (SqlFaults.isDamage(failure)) {
                return false;
            }
            throw new BadInputException("file.unwritable", file, SqlFaults.reason(failure, Siblings.folder(file)));
        }
    }

    /** Fills a draft from a file, which must be a whole library of a version that we know. */
    static void fill(DraftFile draft, Path file) throws SQLException {
        requireOrdinary(file, "file.unreadable");
        try {
            file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
        } catch (IOException failure) {
            throw new BadInputException("file.unreadable", file, FileFaults.reason(failure));
        }
        try (Sql source = new Sql(file, Sql.Access.toRead(file))) {
            Schema.CURRENT.version(source);
            draft.fill(source);
        } catch (LibraryException newer) {
            throw new BadInputException("file.unreadable", file, newer.reason());
        } catch (SQLException failure) {
            if (!SqlFaults.isDamage(failure)) {
                throw failure;
            }
            throw new BadInputException(
                    "file.unreadable",
                    file,
                    Phrase.of(SqlFaults.isNoLibrary(failure) ? "file.no-library" : "file.damaged"));
        }
        try (Sql sql = draft.open()) {
            Schema.CURRENT.takeSteps(sql);
            // As opening would leave it, so that opening changes nothing and calls for no second backup.
            sql.runScript("PRAGMA journal_mode = WAL");
        }
    }

    /** A damaged one counts. Only a file that SQLite takes for something else does not. */
    private static boolean isLibrary(Path file) {
        try (Sql sql = new Sql(file, Sql.Access.FILE_ALONE)) {
            Schema.requireLibrary(sql);
            return true;
        } catch (SQLException failure) {
            return !SqlFaults.isNoLibrary(failure);
        }
    }

    private static void requireOrdinary(Path file, String message) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInputException(
                    message, file, Phrase.of(Files.isDirectory(file) ? "file.folder" : "file.special"));
        }
    }

    private static boolean isSame(Path own, Path file) {
        try {
            return Files.isSameFile(
                            own.toAbsolutePath().normalize(),
                            file.toAbsolutePath().normalize())
                    || Files.isSameFile(own, file);
        } catch (IOException missing) {
            return false;
        }
    }
}
