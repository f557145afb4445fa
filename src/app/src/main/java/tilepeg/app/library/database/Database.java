package tilepeg.app.library.database;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import tilepeg.engine.game.Phrase;

/** Runs transactions on the library's file. It opens that when first needed, and again when another takes its place. */
public final class Database {
    /** The statements of one transaction. They may be run a second time, on a new library. */
    @FunctionalInterface
    public interface Work<T> {
        T on(Sql sql) throws SQLException;
    }

    private final Path file;
    private final Schema schema;
    private final Work<?> inspection;
    private final Runnable onReplaced;
    private FileState opened = FileState.MISSING;
    private @Nullable LiveFile live;
    private @Nullable Snapshot snapshot;

    /**
     * @param inspection reads each file that is opened for writing, before anything is written to it
     * @param onReplaced hears that the library is now another file, which may lack what was written to the last
     */
    public Database(Path file, Schema schema, Work<?> inspection, Runnable onReplaced) {
        this.file = file;
        this.schema = schema;
        this.inspection = inspection;
        this.onReplaced = onReplaced;
    }

    public <T> T transact(boolean writes, Duration patience, Work<T> work) throws SQLException, IOException {
        Sql sql = connect(writes, patience);
        try {
            sql.waitForLocks(patience);
            if (writes && live != null) {
                live.begin();
            } else {
                sql.run("BEGIN");
            }
            // A newer copy may have taken the library over since it was opened.
            schema.version(sql);
            T result = work.on(sql);
            sql.run("COMMIT");
            return result;
        } catch (SQLException | RuntimeException failure) {
            sql.rollBack();
            if (failure instanceof SQLException cause && SqlFaults.needsNewConnection(cause)) {
                close();
            }
            throw failure;
        }
    }

    /** A further connection to what the last transaction read, for another thread. */
    public Sql newReader() throws SQLException {
        return snapshot == null ? new Sql(file, Sql.Access.READ) : snapshot.newReader();
    }

    public boolean isOpenToWrite() {
        return live != null;
    }

    public boolean hasWritten() {
        return live != null && live.hasWritten();
    }

    public void lookForReplacement() throws SQLException {
        if (live != null && live.isReplaced()) {
            live.abandonWithLog();
            live = null;
            onReplaced.run();
        }
    }

    /** Leaves all that we wrote in the one file. False if another program is in the way. */
    public boolean copyLog(Duration patience) throws SQLException {
        return live == null || !live.hasWritten() || live.sql().copyLog(patience);
    }

    /** Closes without touching the file or its log, and says which file it was. */
    public FileState abandon() {
        if (live != null) {
            live.abandon();
            live = null;
        }
        close();
        return opened;
    }

    public void close() {
        if (live != null) {
            live.close();
            live = null;
        }
        if (snapshot != null) {
            snapshot.close();
            snapshot = null;
        }
    }

    private Sql connect(boolean writes, Duration patience) throws SQLException, IOException {
        lookForReplacement();
        if (live != null) {
            return live.sql();
        }
        if (!isProtected()) {
            try {
                return openToWrite(patience);
            } catch (SQLException failure) {
                if (writes || !SqlFaults.isRefusedWrite(failure)) {
                    throw failure;
                }
            }
        } else if (writes) {
            throw new LibraryException(Phrase.of("library.read-only", Siblings.folder(file)), null);
        }
        if (snapshot == null || !snapshot.isCurrent()) {
            close();
            opened = FileState.of(file);
            snapshot = new Snapshot(file, schema);
        }
        return snapshot.sql();
    }

    private Sql openToWrite(Duration patience) throws SQLException, IOException {
        Siblings.makeFolder(Siblings.folder(file));
        file.toFile().createNewFile();
        opened = FileState.of(file);
        LiveFile found = LiveFile.open(file, schema, patience, inspection);
        close();
        live = found;
        return found.sql();
    }

    /** Whether we lack the right to write the library, or to make it. */
    private boolean isProtected() {
        Path nearest = Siblings.folder(file);
        while (!Files.exists(nearest) && nearest.getParent() != null) {
            nearest = nearest.getParent();
        }
        return Files.isDirectory(nearest) && !Files.isWritable(nearest)
                || Files.exists(file) && !Files.isWritable(file);
    }
}
