package tilepeg.app.library.database;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;

/** The library's file, open for writing. It notices when another file takes its place. */
final class LiveFile {
    private final Path file;
    private final Sql sql;

    /** The last connection to close copies the log into the file, unless it is a reader, such as this. */
    private final Sql guard;

    private FileState seen;
    private FileState log = FileState.MISSING;
    private FileState stamped = FileState.MISSING;
    private boolean hasWritten;
    private boolean hasLeftItsFirstStamp;

    /** Opens the file, and makes or migrates its tables. */
    static LiveFile open(Path file, Schema schema, Duration patience, Database.Work<?> inspection)
            throws SQLException, IOException {
        // A reader of a write-protected library leaves these behind, protected too.
        Siblings.logs(file).forEach(part -> part.toFile().setWritable(true));
        if (Siblings.hasLog(file)) {
            dropForeignLog(file, patience);
        }
        LiveFile live = new LiveFile(file);
        try {
            live.prepare(schema, patience, inspection);
            return live;
        } catch (SQLException | IOException | RuntimeException failure) {
            if (Siblings.hasLog(file)) {
                live.abandon();
            } else {
                live.close();
            }
            throw failure;
        }
    }

    private LiveFile(Path file) throws SQLException {
        this.file = file;
        sql = new Sql(file, Sql.Access.WRITE);
        guard = new Sql(file, Sql.Access.READ);
        seen = FileState.of(file);
    }

    private void prepare(Schema schema, Duration patience, Database.Work<?> inspection)
            throws SQLException, IOException {
        sql.waitForLocks(patience);
        guard.waitForLocks(patience);
        // The writer reads first, since only it can undo what a killed run left of a new library.
        schema.version(sql);
        schema.version(guard);
        inspection.on(guard);
        if (schema.prepare(sql, file)) {
            begin();
            sql.run("COMMIT");
        }
        log = FileState.of(Siblings.log(file));
    }

    Sql sql() {
        return sql;
    }

    boolean hasWritten() {
        return hasWritten;
    }

    /** Begins a transaction that writes. */
    void begin() throws SQLException {
        if (!hasLeftItsFirstStamp) {
            // A plain copy from before this run is the very file that we found, so the log must not continue that.
            beginStamped();
            sql.run("COMMIT");
            hasWritten = true;
            // A new library had no log when the guard first read it.
            guard.number("PRAGMA user_version");
            hasLeftItsFirstStamp = sql.copyLog(Duration.ZERO);
            stamped = FileState.MISSING;
        }
        beginStamped();
    }

    /** Whether the file has been deleted, replaced or overwritten. */
    boolean isReplaced() throws SQLException {
        FileState now = FileState.of(file);
        // Only its log ever changes the file in place.
        if (!now.equals(seen) && (!now.isSameFile(seen) || !Siblings.hasLog(file) || LogStamp.isForeign(sql, file))) {
            return true;
        }
        seen = now;
        return false;
    }

    /** Closes, and leaves the file and its log as they are. */
    void abandon() {
        sql.close();
        guard.close();
    }

    /** The same for a file that has been replaced, to which our log must never be applied. */
    void abandonWithLog() {
        abandon();
        if (hasWritten && FileState.of(file).size() > 0 && log.isSameFile(FileState.of(Siblings.log(file)))) {
            Siblings.logs(file).forEach(part -> part.toFile().delete());
        }
    }

    void close() {
        guard.close();
        sql.close();
    }

    private void beginStamped() throws SQLException {
        sql.run("BEGIN IMMEDIATE");
        FileState now = FileState.of(file);
        if (!now.equals(stamped)) {
            LogStamp.renew(sql, file);
            stamped = now;
        }
    }

    private static void dropForeignLog(Path file, Duration patience) throws SQLException, IOException {
        if (FileState.of(file).size() == 0) {
            // SQLite would delete the log, which is all that is left.
            throw SqlFaults.damage();
        }
        try (Sql reader = new Sql(file, Sql.Access.READ)) {
            reader.waitForLocks(patience);
            if (!LogStamp.isForeign(reader, file)) {
                return;
            }
        }
        Siblings.deleteLogs(file);
    }
}
