package tilepeg.app.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The library's file: opens it when first needed, runs transactions on it, and replaces it if it is damaged. */
final class Database {
    /** The statements of one transaction. They may be run a second time, on a new library. */
    @FunctionalInterface
    interface Work<T> {
        T on(Sql sql) throws SQLException;
    }

    private static final String LOG = "-wal";
    private static final String LOG_INDEX = "-shm";

    private final Path folder;
    private final Path file;
    private final Consumer<Notice> notices;
    private @Nullable Sql connection;
    private Optional<Object> openedFile = Optional.empty();

    Database(Path folder, Consumer<Notice> notices) {
        this.folder = folder.toAbsolutePath();
        this.notices = notices;
        file = this.folder.resolve("library.db");
    }

    <T> T read(Duration patience, Work<T> work) {
        return recovering("BEGIN", patience, work);
    }

    <T> T write(Duration patience, Work<T> work) {
        return recovering("BEGIN IMMEDIATE", patience, work);
    }

    void close() {
        if (connection != null) {
            connection.close();
            connection = null;
        }
    }

    private <T> T recovering(String begin, Duration patience, Work<T> work) {
        try {
            try {
                return transact(begin, patience, work);
            } catch (SQLException failure) {
                if (!Faults.isDamage(failure)) {
                    throw failure;
                }
                setAside();
                return transact(begin, patience, work);
            }
        } catch (SQLException failure) {
            throw new LibraryException(Faults.reason(failure, folder), failure);
        } catch (IOException failure) {
            throw new LibraryException(folder + " cannot be written: " + Faults.reason(failure), failure);
        }
    }

    private <T> T transact(String begin, Duration patience, Work<T> work) throws SQLException, IOException {
        Sql sql = connect(patience);
        try {
            sql.waitForLocks(patience);
            sql.run(begin);
            // A newer copy may have taken the library over since it was opened.
            Schema.version(sql);
            T result = work.on(sql);
            sql.run("COMMIT");
            return result;
        } catch (SQLException | RuntimeException failure) {
            sql.rollBack();
            if (failure instanceof SQLException cause && Faults.needsNewConnection(cause)) {
                close();
            }
            throw failure;
        }
    }

    private Sql connect(Duration patience) throws SQLException, IOException {
        if (connection != null && openedFile.equals(identity())) {
            return connection;
        }
        close();
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        openedFile = identity();
        if (openedFile.isPresent() && Files.exists(beside(file, LOG))) {
            // Merely closing a writable connection would copy the log into a library that may not be ours to write.
            try (Sql reader = new Sql(file, true)) {
                reader.waitForLocks(patience);
                Schema.version(reader);
            }
        }
        Sql sql = new Sql(file, false);
        openedFile = identity();
        try {
            sql.waitForLocks(patience);
            Schema.prepare(sql);
        } catch (SQLException | RuntimeException failure) {
            sql.close();
            throw failure;
        }
        connection = sql;
        return sql;
    }

    /** Tells this file from another that has taken its name, so that moves never go to a deleted file. */
    private Optional<Object> identity() {
        try {
            return Optional.of(Objects.requireNonNullElse(
                    Files.readAttributes(file, BasicFileAttributes.class).fileKey(), file));
        } catch (IOException missing) {
            return Optional.empty();
        }
    }

    private void setAside() throws IOException {
        if (!openedFile.equals(identity())) {
            // Another copy has done it already.
            return;
        }
        String name = "library-damaged-" + LocalDate.now(ZoneId.systemDefault());
        Path aside = folder.resolve(name + ".db");
        for (int number = 2; Files.exists(aside); number++) {
            aside = folder.resolve(name + "-" + number + ".db");
        }
        // Copied before the connection closes, because closing writes to the file.
        Files.copy(file, aside);
        if (Files.exists(beside(file, LOG))) {
            Files.copy(beside(file, LOG), beside(aside, LOG));
        }
        close();
        for (Path part : List.of(beside(file, LOG), beside(file, LOG_INDEX), file)) {
            Files.deleteIfExists(part);
        }
        notices.accept(new Notice(
                Notice.Kind.NEWS,
                "the library was damaged, so a new one was started. The old one is kept as " + aside));
    }

    private static Path beside(Path database, String suffix) {
        return database.resolveSibling(database.getFileName() + suffix);
    }
}
