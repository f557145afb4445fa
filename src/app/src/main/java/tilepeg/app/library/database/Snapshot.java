package tilepeg.app.library.database;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A library that we may read but not write. Nothing is made or changed in its folder. */
final class Snapshot implements AutoCloseable {
    private final Path file;
    private final List<FileState> taken;
    private final Path readable;
    private final Sql sql;
    private @Nullable Path scratch;

    Snapshot(Path file, Schema schema) throws SQLException, IOException {
        this.file = file;
        taken = states(file);
        try {
            readable = isReady(schema) ? file : preparedCopy(schema);
            sql = newReader();
        } catch (SQLException | IOException | RuntimeException failure) {
            removeScratch();
            throw failure;
        }
    }

    boolean isCurrent() {
        return taken.equals(states(file));
    }

    Sql sql() {
        return sql;
    }

    Sql newReader() throws SQLException {
        return new Sql(readable, Sql.Access.FILE_ALONE);
    }

    @Override
    public void close() {
        sql.close();
        removeScratch();
    }

    private boolean isReady(Schema schema) throws SQLException {
        if (!Files.isReadable(file) || Siblings.hasLog(file)) {
            return false;
        }
        try (Sql alone = new Sql(file, Sql.Access.FILE_ALONE)) {
            return schema.version(alone) == schema.latest();
        }
    }

    /** Taking in a log, or migrating, needs a file that can be written. */
    private Path preparedCopy(Schema schema) throws SQLException, IOException {
        try {
            scratch = Files.createTempDirectory("tilepeg");
        } catch (IOException failure) {
            throw LibraryException.unwritable(System.getProperty("java.io.tmpdir"), failure);
        }
        for (Path part : List.of(file, Siblings.log(file))) {
            if (!Files.notExists(part)) {
                Files.copy(part, scratch.resolve(part.getFileName())).toFile().setWritable(true);
            }
        }
        Path copy = scratch.resolve(file.getFileName());
        LiveFile.open(copy, schema, Duration.ZERO, unused -> true).close();
        return copy;
    }

    private void removeScratch() {
        if (scratch != null) {
            Siblings.in(scratch).forEach(part -> part.toFile().delete());
            scratch.toFile().delete();
        }
    }

    private static List<FileState> states(Path file) {
        return List.of(FileState.of(file), FileState.of(Siblings.log(file)));
    }
}
