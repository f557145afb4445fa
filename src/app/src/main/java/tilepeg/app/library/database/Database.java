package tilepeg.app.library.database;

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
import tilepeg.app.text.FileFaults;
import tilepeg.engine.game.Phrase;

/** The library's file: opens it when first needed, runs transactions on it, and replaces it if it is damaged. */
public final class Database {
    /** The statements of one transaction. They may be run a second time, on a new library. */
    @FunctionalInterface
    public interface Work<T> {
        T on(Sql sql) throws SQLException;
    }

    private final Path folder;
    private final Path file;
    private final Schema schema;
    private final Consumer<Notice> notices;
    private @Nullable Sql connection;
    private Optional<Object> openedFile = Optional.empty();

    public Database(Path folder, Consumer<Notice> notices) {
        this(folder, notices, Schema.CURRENT);
    }

    Database(Path folder, Consumer<Notice> notices, Schema schema) {
        this.schema = schema;
        this.folder = folder.toAbsolutePath();
        this.notices = notices;
        file = this.folder.resolve("library.db");
    }

    public <T> T read(Duration patience, Work<T> work) {
        return recovering("BEGIN", patience, work);
    }

    public <T> T write(Duration patience, Work<T> work) {
        return recovering("BEGIN IMMEDIATE", patience, work);
    }

    public void close() {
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
                if (!SqlFaults.isDamage(failure)) {
                    throw failure;
                }
                setAside();
                return transact(begin, patience, work);
            }
        } catch (SQLException failure) {
            throw new LibraryException(SqlFaults.reason(failure, folder), failure);
        } catch (IOException failure) {
            throw new LibraryException(Phrase.of("library.unwritable", folder, FileFaults.reason(failure)), failure);
        }
    }

    private <T> T transact(String begin, Duration patience, Work<T> work) throws SQLException, IOException {
        Sql sql = connect(patience);
        try {
            sql.waitForLocks(patience);
            sql.run(begin);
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

    private Sql connect(Duration patience) throws SQLException, IOException {
        if (connection != null && openedFile.equals(identity())) {
            return connection;
        }
        close();
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        openedFile = identity();
        if (openedFile.isPresent() && Files.exists(Siblings.log(file))) {
            // Merely closing a writable connection would copy the log into a library that may not be ours to write.
            try (Sql reader = new Sql(file, true)) {
                reader.waitForLocks(patience);
                schema.version(reader);
            }
        }
        Sql sql = new Sql(file, false);
        openedFile = identity();
        try {
            sql.waitForLocks(patience);
            schema.prepare(sql, file);
        } catch (SQLException | IOException | RuntimeException failure) {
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
        Path aside = Siblings.unused(file, "library-damaged-" + LocalDate.now(ZoneId.systemDefault()));
        // Copied before the connection closes, because closing writes to the file.
        Files.copy(file, aside);
        if (Files.exists(Siblings.log(file))) {
            Files.copy(Siblings.log(file), Siblings.log(aside));
        }
        close();
        for (Path part : List.of(Siblings.log(file), Siblings.logIndex(file), file)) {
            Files.deleteIfExists(part);
        }
        notices.accept(new Notice(Notice.Kind.NEWS, Phrase.of("library.damaged", aside)));
    }
}
