package tilepeg.app.library.database;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import java.time.Duration;

/** The library's file, open for writing. It notices when another file takes its place. */
final class LiveFile {
    private final Path file;
    private final Sql sql;
    private final LogStamp stamp = new LogStamp();
    private FileState seen;
    private FileState log = FileState.MISSING;
    private boolean hasWritten;

    private LiveFile(Path file) throws SQLException {
        this.file = file;
        sql = new Sql(file, Sql.Access.WRITE);
        seen = FileState.of(file);
    }

    /** Opens the library, and makes or migrates it if need be. */
    static LiveFile open(Path file, Schema schema, Duration patience) throws SQLException, IOException {
        if (Files.exists(file)) {
            // A reader of a write-protected library leaves these behind, protected too.
            Siblings.logs(file).stream()
                    .filter(part -> !Files.isWritable(part))
                    .forEach(part -> part.toFile().setWritable(true));
            if (Files.exists(Siblings.log(file)) && hasForeignLog(file, schema, patience)) {
                Siblings.deleteLogs(file);
            }
        }
        LiveFile live = new LiveFile(file);
        try {
            live.sql.waitForLocks(patience);
            if (schema.prepare(live.sql, file)) {
                // For the stamp.
                live.sql.run("BEGIN IMMEDIATE");
                live.commit();
            }
        } catch (SQLException | IOException | RuntimeException failure) {
            live.sql.close();
            throw failure;
        }
        live.log = FileState.of(Siblings.log(file));
        return live;
    }

    Sql sql() {
        return sql;
    }

    /** Commits a transaction that has written. */
    void commit() throws SQLException {
        stamp.beforeCommit(sql);
        sql.run("COMMIT");
        hasWritten = true;
        stamp.afterCommit(sql);
    }

    /** If the file has been deleted, replaced or overwritten, closes without touching what is there now. */
    boolean closeIfReplaced() throws SQLException, IOException {
        FileState now = FileState.of(file);
        if (now.isSameFile(seen)) {
            if (now.equals(seen) || !LogStamp.isForeign(sql, file)) {
                seen = now;
                return false;
            }
            // Closing would copy our log into the file, unless SQLite finds that its own file has gone.
            Path twin = Files.copy(file, Siblings.scratch(file), StandardCopyOption.REPLACE_EXISTING);
            Files.move(twin, file, StandardCopyOption.ATOMIC_MOVE);
        }
        if (hasWritten && log.isSameFile(FileState.of(Siblings.log(file)))) {
            Siblings.deleteLogs(file);
        }
        sql.close();
        return true;
    }

    /** Brings the file itself up to date, which closing does only if no other program has it open. */
    boolean complete(Duration patience) throws SQLException {
        return !hasWritten || sql.copyLog(patience);
    }

    /** By a reader, since merely closing a writer would copy the log into a library that may not be ours to write. */
    private static boolean hasForeignLog(Path file, Schema schema, Duration patience) throws SQLException {
        try (Sql reader = new Sql(file, Sql.Access.READ)) {
            reader.waitForLocks(patience);
            if (LogStamp.isForeign(reader, file)) {
                return true;
            }
            schema.version(reader);
            return false;
        }
    }
}
