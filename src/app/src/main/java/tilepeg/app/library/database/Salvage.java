package tilepeg.app.library.database;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.ZoneId;
import tilepeg.engine.game.Phrase;

/** Replaces a damaged library with all that can be read from it, and keeps the damaged file as it is. */
final class Salvage {
    private static final String KEPT = "library-damaged-";

    private final Path file;
    private final FileState damaged;
    private final Path kept;
    private final Rescue.Count count;

    /** Does all but touch the library, so it may and must be called before any connection to that is closed. */
    Salvage(Path file, Schema schema) throws IOException, SQLException {
        this.file = file;
        damaged = FileState.of(file);
        kept = keep(file);
        discard();
        Path readable = Siblings.scratch(file)
                .resolveSibling("damaged-" + Siblings.scratch(file).getFileName());
        try {
            Siblings.copyWithLog(kept, readable);
            takeInLog(readable);
            count = Rescue.copy(readable, Siblings.scratch(file), schema);
        } finally {
            Siblings.deleteLogs(readable);
            Files.deleteIfExists(readable);
        }
    }

    /** Whether the library is still the file that was salvaged. */
    boolean applies() {
        return damaged.isSameFile(FileState.of(file));
    }

    /** Puts the new library in place, and says what became of the games. If that fails, it can be tried again. */
    Phrase finish() throws IOException {
        Siblings.deleteLogs(file);
        Files.move(Siblings.scratch(file), file, StandardCopyOption.ATOMIC_MOVE);
        return count.carried() + count.lost() == 0
                ? Phrase.of("library.damaged", kept)
                : Phrase.of("library.salvaged", count.carried(), count.lost(), kept);
    }

    /** Removes the new library, if it never took the other's place. */
    void discard() {
        Siblings.scratch(file).toFile().delete();
    }

    private static void takeInLog(Path copy) {
        if (Files.exists(Siblings.log(copy))) {
            try (Sql sql = new Sql(copy, Sql.Access.WRITE)) {
                sql.emptyLog();
            } catch (SQLException beyondReach) {
                // The file alone has all but the latest moves.
            }
        }
    }

    /** An earlier run that could not replace the file has kept it already. */
    private static Path keep(Path file) throws IOException {
        try (DirectoryStream<Path> earlier = Files.newDirectoryStream(file.getParent(), KEPT + "*.db")) {
            for (Path copy : earlier) {
                if (Files.mismatch(copy, file) < 0
                        && FileState.of(Siblings.log(file)).size() == 0) {
                    return copy;
                }
            }
        }
        Path copy = Siblings.unused(file, KEPT + LocalDate.now(ZoneId.systemDefault()));
        try {
            Siblings.copyWithLog(file, copy);
        } catch (IOException failure) {
            Files.deleteIfExists(copy);
            throw failure;
        }
        if (FileState.of(Siblings.log(copy)).size() == 0) {
            Siblings.deleteLogs(copy);
        }
        return copy;
    }
}
