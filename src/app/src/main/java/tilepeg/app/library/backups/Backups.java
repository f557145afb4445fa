package tilepeg.app.library.backups;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.time.LocalDateTime;
import java.time.YearMonth;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import tilepeg.app.library.database.DraftFile;
import tilepeg.app.library.database.FileState;
import tilepeg.app.library.database.LogStamp;
import tilepeg.app.library.database.Siblings;
import tilepeg.app.library.database.Sql;

/** The folder of automatic backups. Any thread may call. */
final class Backups {
    /** So many are kept of each kind: the newest, the last of a day, and the last of a month. */
    private static final int OF_EACH_KIND = 3;

    /** More of these, since a player who tries one backup after another must still find what they began with. */
    private static final int BEFORE_RESTORES = 10;

    private final Path library;
    private final Path folder;
    private final Clock clock;
    private final long mostBytes;

    /** There only while the library is as a clean exit left it, and so has nothing that the newest backup lacks. */
    private final Path seal;

    Backups(Path library, Clock clock, long mostBytes) {
        this.library = library;
        this.clock = clock;
        this.mostBytes = mostBytes;
        folder = library.resolveSibling("backups");
        seal = folder.resolve("up-to-date");
    }

    List<Backup> newestFirst() {
        return Siblings.in(folder).stream()
                .flatMap(file -> Backup.at(file).stream())
                .sorted(Comparator.comparingLong(Backup::number).reversed())
                .toList();
    }

    Backup add(Sql.Access access, boolean beforeRestore) throws SQLException, IOException {
        long number = newestFirst().stream().mapToLong(Backup::number).max().orElse(0) + 1;
        Backup backup = Backup.in(Siblings.makeFolder(folder), number, LocalDateTime.now(clock), beforeRestore);
        try (Sql source = new Sql(library, access)) {
            DraftFile.copy(source, backup.file());
        }
        prune();
        return backup;
    }

    /** For a library that we have closed. */
    void addAndSeal() throws SQLException, IOException {
        FileState seen = FileState.of(library);
        // Unlike a reader, a writer leaves no empty log behind.
        Backup backup = add(Sql.Access.WRITE, false);
        if (!Siblings.hasLog(library) && seen.equals(FileState.of(library))) {
            Files.writeString(seal, sealOf(backup) + LogStamp.inFile(library).orElse(0) + age(seen));
        }
    }

    void unseal() {
        seal.toFile().delete();
    }

    /** Whether the file has not been touched since the newest backup was made. */
    boolean isUpToDate() {
        return newestFirst().stream()
                .limit(1)
                .anyMatch(newest -> isSealed(newest, text -> text.endsWith(age(FileState.of(library)))));
    }

    /** Whether no run has written since a backup was made, whatever else has happened to the file. */
    boolean hasEverything(Backup backup) {
        OptionalLong stamp = LogStamp.inFile(library);
        return isSealed(backup, text -> stamp.orElse(0) == 0 || text.contains(" " + stamp.getAsLong() + " "));
    }

    /** Whether the newest backup that can be read is of a library that has had a game. */
    boolean hadGames() {
        for (Backup backup : newestFirst()) {
            try (Sql sql = new Sql(backup.file(), Sql.Access.FILE_ALONE)) {
                return hasHadGames(sql);
            } catch (SQLException unreadable) {
                // The next may do.
            }
        }
        return false;
    }

    /** A library whose games have all been deleted still knows the number of the last. */
    static boolean hasHadGames(Sql sql) throws SQLException {
        return sql.number("PRAGMA user_version") > 0 && sql.number("SELECT max(seq) FROM sqlite_sequence") > 0;
    }

    private static String age(FileState file) {
        return " " + file.size() + " " + file.modified();
    }

    private boolean isSealed(Backup backup, Predicate<String> fits) {
        try {
            String text = Files.readString(seal);
            return !Siblings.hasLog(library) && text.startsWith(sealOf(backup)) && fits.test(text);
        } catch (IOException none) {
            return false;
        }
    }

    private static String sealOf(Backup backup) {
        return backup.file().getFileName() + " " + FileState.of(backup.file()).size() + " ";
    }

    private void prune() throws IOException {
        List<Backup> all = newestFirst();
        Set<Backup> wanted = new HashSet<>();
        for (Function<Backup, Object> kind : List.<Function<Backup, Object>>of(
                Backup::number, backup -> backup.made().toLocalDate(), backup -> YearMonth.from(backup.made()))) {
            Set<Object> met = new HashSet<>();
            all.stream()
                    .filter(backup -> !backup.beforeRestore() && met.add(kind.apply(backup)))
                    .limit(OF_EACH_KIND)
                    .forEach(wanted::add);
        }
        all.stream().filter(Backup::beforeRestore).limit(BEFORE_RESTORES).forEach(wanted::add);
        long bytes = 0;
        for (Backup backup : all) {
            bytes += wanted.contains(backup) ? FileState.of(backup.file()).size() : 0;
            // The second newest may be what a restore has just replaced.
            if (!wanted.contains(backup) || bytes > mostBytes && all.indexOf(backup) > 1) {
                Files.deleteIfExists(backup.file());
            }
        }
    }
}
