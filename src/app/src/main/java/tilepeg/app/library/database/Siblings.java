package tilepeg.app.library.database;

import java.nio.file.Files;
import java.nio.file.Path;

/** Names the files that lie beside the library. */
final class Siblings {
    private Siblings() {}

    /** The write-ahead log. */
    static Path log(Path database) {
        return database.resolveSibling(database.getFileName() + "-wal");
    }

    static Path logIndex(Path database) {
        return database.resolveSibling(database.getFileName() + "-shm");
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
