package tilepeg.app.library.database;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import tilepeg.app.text.FileFaults;
import tilepeg.engine.game.Phrase;

/** Runs transactions on the library's file. It opens that when first needed, and again when another takes its place. */
public final class Database {
    /** The statements of one transaction. They may be run a second time, on a new library. */
    @FunctionalInterface
    public interface Work<T> {
        T on(Sql sql) throws SQLException;
    }

    /** Whoever keeps games in the database. */
    public interface Owner {
        void announce(Notice notice);

        /** The library is now another file, which may lack what was written to the last. */
        void replaced();

        /** Works out again what a salvaged library lacks. */
        void mend(Sql sql) throws SQLException;
    }

    private final Path folder;
    private final Path file;
    private final Schema schema;
    private final Owner owner;
    private @Nullable LiveFile live;
    private @Nullable Snapshot snapshot;
    private @Nullable Salvage salvage;

    public Database(Path folder, Owner owner) {
        this(folder, owner, Schema.CURRENT);
    }

    Database(Path folder, Owner owner, Schema schema) {
        this.schema = schema;
        this.folder = folder.toAbsolutePath();
        this.owner = owner;
        file = this.folder.resolve("library.db");
    }

    public <T> T read(Duration patience, Work<T> work) {
        return recovering(false, patience, work);
    }

    public <T> T write(Duration patience, Work<T> work) {
        return recovering(true, patience, work);
    }

    /** Tells the owner if the file has been replaced since the last transaction. */
    public void lookForReplacement() {
        try {
            dropIfReplaced();
        } catch (SQLException | IOException failure) {
            // The next transaction meets the same failure, and reports it.
        }
    }

    /** Leaves all that was written in the one file, or says that it could not. */
    public void close(Duration patience) {
        try {
            if (live != null && !live.complete(patience)) {
                announceIncomplete(Phrase.of("library.locked"));
            }
        } catch (SQLException failure) {
            announceIncomplete(SqlFaults.reason(failure, folder));
        }
        disconnect();
        if (salvage != null) {
            salvage.discard();
            salvage = null;
        }
    }

    private void announceIncomplete(Phrase reason) {
        owner.announce(new Notice(
                Notice.Kind.NEWS,
                Phrase.of("library.incomplete", file, Siblings.log(file).getFileName(), reason)));
    }

    private <T> T recovering(boolean writes, Duration patience, Work<T> work) {
        try {
            if (salvage == null) {
                FileState before = FileState.of(file);
                try {
                    return transact(writes, patience, work);
                } catch (SQLException failure) {
                    if (!SqlFaults.isDamage(failure)) {
                        throw failure;
                    }
                }
                recover(patience, before);
            } else {
                recover(patience, FileState.MISSING);
            }
            return transact(writes, patience, work);
        } catch (SQLException failure) {
            throw new LibraryException(SqlFaults.reason(failure, folder), failure);
        } catch (IOException failure) {
            throw new LibraryException(Phrase.of("library.unwritable", folder, FileFaults.reason(failure)), failure);
        }
    }

    /** Salvages the damaged file, unless another copy has got there first. */
    private void recover(Duration patience, FileState damaged) throws SQLException {
        try {
            if (salvage == null && damaged.isSameFile(FileState.of(file))) {
                salvage = new Salvage(file, schema);
            }
            disconnect();
            if (salvage != null && salvage.applies()) {
                owner.announce(new Notice(Notice.Kind.NEWS, salvage.finish()));
            }
        } catch (IOException failure) {
            throw new LibraryException(Phrase.of("library.beyond-repair", file, FileFaults.reason(failure)), failure);
        }
        if (salvage != null) {
            salvage.discard();
            salvage = null;
        }
        owner.replaced();
        write(patience, sql -> {
            owner.mend(sql);
            return true;
        });
    }

    private <T> T transact(boolean writes, Duration patience, Work<T> work) throws SQLException, IOException {
        Sql sql = connect(writes, patience);
        try {
            sql.waitForLocks(patience);
            sql.run(writes ? "BEGIN IMMEDIATE" : "BEGIN");
            // A newer copy may have taken the library over since it was opened.
            schema.version(sql);
            T result = work.on(sql);
            if (writes && live != null) {
                live.commit();
            } else {
                sql.run("COMMIT");
            }
            return result;
        } catch (SQLException | RuntimeException failure) {
            sql.rollBack();
            if (failure instanceof SQLException cause && SqlFaults.needsNewConnection(cause)) {
                disconnect();
            }
            throw failure;
        }
    }

    private Sql connect(boolean writes, Duration patience) throws SQLException, IOException {
        dropIfReplaced();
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
            throw new LibraryException(Phrase.of("library.read-only", folder), null);
        }
        if (snapshot == null || !snapshot.isCurrent()) {
            disconnect();
            snapshot = new Snapshot(file);
        }
        try {
            return snapshot.sql(schema);
        } catch (SQLException | IOException | RuntimeException failure) {
            disconnect();
            throw failure;
        }
    }

    private Sql openToWrite(Duration patience) throws SQLException, IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        LiveFile opened = LiveFile.open(file, schema, patience);
        disconnect();
        live = opened;
        return opened.sql();
    }

    /** Whether we lack the right to write the library, or to make it. */
    private boolean isProtected() {
        Path nearest = folder;
        while (!Files.exists(nearest) && nearest.getParent() != null) {
            nearest = nearest.getParent();
        }
        return Files.isDirectory(nearest) && !Files.isWritable(nearest)
                || Files.exists(file) && !Files.isWritable(file);
    }

    private void dropIfReplaced() throws SQLException, IOException {
        if (live != null && live.closeIfReplaced()) {
            live = null;
            owner.replaced();
        }
    }

    private void disconnect() {
        if (live != null) {
            live.sql().close();
            live = null;
        }
        if (snapshot != null) {
            snapshot.close();
            snapshot = null;
        }
    }
}
