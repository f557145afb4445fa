package tilepeg.app.desktop.screens.settings;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Consumer;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.library.BackupBook;
import tilepeg.app.library.backups.Backup;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** Backing up and restoring from the settings. */
record BackupsModel(LibraryAccess library, Consumer<Phrase> say) {
    /** One of the automatic backups, as it is offered. */
    record Offer(Path file, String label) {}

    void suggestName(Consumer<String> then) {
        library.await(opened -> "tilepeg-" + opened.days().today() + ".db", then);
    }

    void backUp(Path file) {
        library.afterFetches(() -> library.withFiles(opened -> opened.backups().backUp(file), say, say));
    }

    void list(Consumer<List<Offer>> then) {
        library.await(
                opened -> opened.backups().listed(),
                listed -> then.accept(listed.stream().map(BackupsModel::offer).toList()));
    }

    /** Once it is done, all that the window shows is out of date. */
    void restore(Path file, Consumer<Phrase> done) {
        library.await(opened -> opened.backups().restore(file).inWords(), done, say);
    }

    private static Offer offer(BackupBook.Listed listed) {
        Backup backup = listed.backup();
        return new Offer(
                backup.file(),
                Words.of(
                        backup.beforeRestore() ? "restore.offer.replaced" : "restore.offer",
                        Words.minute(
                                backup.made().atZone(ZoneId.systemDefault()).toInstant()),
                        listed.games(),
                        backup.number()));
    }
}
