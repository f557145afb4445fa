package tilepeg.app.library.database;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilepeg.app.text.FileFaults;
import tilepeg.engine.game.Phrase;

/** A library that we may read but not write. Nothing is made or changed in its folder. */
final class Snapshot implements AutoCloseable {
    private final Path file;
    private final List<FileState> taken;
    private @Nullable Path scratch;
    private @Nullable Sql sql;

    Snapshot(Path file) {
        this.file = file;
        taken = states(file);
    }

    boolean isCurrent() {
        return taken.equals(states(file));
    }

    Sql sql(Schema schema) throws SQLException, IOException {
        if (sql != null) {
            return sql;
        }
        if (Files.isReadable(file) && FileState.of(Siblings.log(file)).size() == 0) {
            sql = new Sql(file, Sql.Access.FILE_ALONE);
            if (schema.version(sql) == schema.latest()) {
                return sql;
            }
            close();
        }
        // Taking in a log, or migrating, needs a file that can be written.
        try {
            scratch = Files.createTempDirectory("tilepeg");
        } catch (IOException failure) {
            throw new LibraryException(
                    Phrase.of("library.unwritable", System.getProperty("java.io.tmpdir"), FileFaults.reason(failure)),
                    failure);
        }
        Path copy = scratch.resolve(file.getFileName());
        Siblings.copyWithLog(file, copy);
        sql = LiveFile.open(copy, schema, Duration.ZERO).sql();
        return sql;
    }

    @Override
    public void close() {
        if (sql != null) {
            sql.close();
            sql = null;
        }
        if (scratch != null) {
            Stream.of(Objects.requireNonNullElse(scratch.toFile().listFiles(), new File[0]))
                    .forEach(File::delete);
            scratch.toFile().delete();
        }
    }

    private static List<FileState> states(Path file) {
        return List.of(FileState.of(file), FileState.of(Siblings.log(file)));
    }
}
