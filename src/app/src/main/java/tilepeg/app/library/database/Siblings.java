package tilepeg.app.library.database;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The files that lie beside the library. */
public final class Siblings {
    private Siblings() {}

    public static Path folder(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().getParent());
    }

    /** Makes a folder unless it is there, as it may be behind a link. */
    public static Path makeFolder(Path folder) throws IOException {
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    }

    /** The write-ahead log. */
    public static Path log(Path database) {
        return database.resolveSibling(database.getFileName() + "-wal");
    }

    /** Whether there is a log with something in it. */
    public static boolean hasLog(Path database) {
        return FileState.of(log(database)).size() > 0;
    }

    /** The log and its index. */
    public static List<Path> logs(Path database) {
        return List.of(log(database), database.resolveSibling(database.getFileName() + "-shm"));
    }

    public static void deleteLogs(Path database) throws IOException {
        for (Path part : logs(database)) {
            Files.deleteIfExists(part);
        }
    }

    public static void moveWithLog(Path database, Path name) throws IOException {
        Files.move(database, name);
        if (hasLog(database)) {
            Files.move(log(database), log(name));
        }
        deleteLogs(database);
    }

    /** A name for a copy, numbered if need be so that it replaces no other. */
    public static Path unused(Path database, String name) {
        Path copy = database.resolveSibling(name + ".db");
        for (int number = 2; Files.exists(copy); number++) {
            copy = database.resolveSibling(name + "-" + number + ".db");
        }
        return copy;
    }

    /** Nothing if the folder cannot be listed. */
    public static List<Path> in(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        } catch (IOException none) {
            return List.of();
        }
    }
}
