package tilepeg.app.library.database;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/** The files that lie beside the library. */
final class Siblings {
    private Siblings() {}

    /** The write-ahead log. */
    static Path log(Path database) {
        return database.resolveSibling(database.getFileName() + "-wal");
    }

    /** The log and its index. */
    static List<Path> logs(Path database) {
        return List.of(log(database), database.resolveSibling(database.getFileName() + "-shm"));
    }

    static void deleteLogs(Path database) throws IOException {
        for (Path part : logs(database)) {
            Files.deleteIfExists(part);
        }
    }

    /** Copies as much as there is of a library and its log, to files that can be written. */
    static void copyWithLog(Path database, Path copy) throws IOException {
        for (UnaryOperator<Path> part : List.<UnaryOperator<Path>>of(path -> path, Siblings::log)) {
            if (!Files.notExists(part.apply(database))) {
                Files.copy(part.apply(database), part.apply(copy)).toFile().setWritable(true);
            }
        }
    }

    /** Where this process makes a file that is then to take the library's place. */
    static Path scratch(Path database) {
        return database.resolveSibling("library-" + ProcessHandle.current().pid() + ".tmp");
    }

    /** A name for a copy, numbered if need be so that it replaces no other. */
    static Path unused(Path database, String name) {
        Path copy = database.resolveSibling(name + ".db");
        for (int number = 2; Files.exists(copy); number++) {
            copy = database.resolveSibling(name + "-" + number + ".db");
        }
        return copy;
    }
}
