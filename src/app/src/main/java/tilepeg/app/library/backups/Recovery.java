package tilepeg.app.library.backups;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tilepeg.app.library.database.DraftFile;
import tilepeg.app.library.database.FileState;
import tilepeg.app.library.database.Siblings;
import tilepeg.app.library.database.Sql;
import tilepeg.app.library.database.SqlFaults;
import tilepeg.engine.game.Phrase;

/**
 * What has become of a damaged library.
 *
 * @param kept the damaged file, byte for byte
 * @param backup the one that the new library started from
 * @param whole whether nothing is missing
 */
public record Recovery(Path kept, Optional<Backup> backup, boolean whole) {
    /** Replaces a library that we no longer have open, unless another copy gets there first. */
    static Optional<Recovery> of(Path file, FileState damaged, Backups backups, LocalDate today)
            throws SQLException, IOException {
        List<Backup> untried = new ArrayList<>(backups.newestFirst());
        while (true) {
            Optional<Backup> backup = untried.stream().findFirst();
            try (DraftFile draft = new DraftFile(Siblings.folder(file))) {
                if (backup.isEmpty() || takes(draft, untried.remove(0))) {
                    boolean whole = backup.filter(backups::hasEverything).isPresent() || merge(draft, file);
                    if (!damaged.isSameFile(FileState.of(file))) {
                        return Optional.empty();
                    }
                    Path kept = Siblings.unused(file, "library-damaged-" + today);
                    Siblings.moveWithLog(file, kept);
                    draft.become(file);
                    return Optional.of(new Recovery(kept, backup, whole));
                }
            }
        }
    }

    public Phrase inWords(long games) {
        if (whole) {
            return Phrase.of("library.recovered.whole", games, kept);
        }
        return backup.map(used -> Phrase.of(
                        "library.recovered.since",
                        games,
                        kept,
                        used.made().toString().replace('T', ' ')))
                .orElseGet(() -> Phrase.of("library.recovered.no-backup", games, kept));
    }

    private static boolean takes(DraftFile draft, Backup backup) throws SQLException {
        try (Sql source = new Sql(backup.file(), Sql.Access.FILE_ALONE)) {
            draft.fill(source);
            return true;
        } catch (SQLException failure) {
            if (SqlFaults.isDamage(failure) || !Files.isReadable(backup.file())) {
                return false;
            }
            throw failure;
        }
    }

    private static boolean merge(DraftFile draft, Path file) throws SQLException {
        try (Sql sql = draft.open()) {
            // SQLite would delete the log of an empty file.
            return FileState.of(file).size() > 0 && Merge.into(sql, file);
        }
    }
}
