package tilepeg.app.library;

import java.nio.file.Path;
import java.util.List;
import tilepeg.app.library.backups.BackedUpDatabase;
import tilepeg.app.library.backups.Backup;
import tilepeg.app.library.backups.LibraryFiles;
import tilepeg.app.library.database.Sql;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Phrase;

/** The library's backups, as a player sees them. Each method throws a {@code ForeseenException} if it cannot be done. */
public record BackupBook(Library library, BackedUpDatabase database) {
    /** What a restore has done. */
    public record Restored(long games, Backup previous) {
        public Phrase inWords() {
            return Phrase.of("restore.done", games, previous.file());
        }
    }

    /** A backup, and how many games it has. */
    public record Listed(Backup backup, long games) {}

    /** The automatic backups that can be read, the newest first. */
    public List<Listed> listed() {
        return database.backups().stream()
                .flatMap(backup -> backup.games().stream().mapToObj(games -> new Listed(backup, games)))
                .toList();
    }

    /** Writes a whole copy. Saving goes on meanwhile. */
    public Phrase backUp(Path file) {
        LibraryFiles.refuseOwn(library.folder(), file, "file.unwritable");
        if (!LibraryFiles.write(reader(false), file) && !LibraryFiles.write(reader(true), file)) {
            throw new BadInputException("file.unwritable", file, Phrase.of("file.damaged"));
        }
        return Phrase.of("backup.done", file);
    }

    /** Puts a copy in the library's place. The sessions of this library have then lost their games, and must end. */
    public Restored restore(Path file) {
        LibraryFiles.refuseOwn(library.folder(), file, "file.unreadable");
        synchronized (library) {
            library.writeWhatIsHeld();
            Backup previous = database.restore(file, Library.FULL_PATIENCE);
            library.forgetGames();
            return new Restored(library.catalogue().count(), previous);
        }
    }

    private Sql reader(boolean careful) {
        synchronized (library) {
            return database.newReader(Library.FULL_PATIENCE, careful);
        }
    }
}
