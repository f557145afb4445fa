package tilepeg.app.library;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import tilepeg.app.json.Json;
import tilepeg.app.library.backups.LibraryFiles;
import tilepeg.app.library.database.LibraryException;
import tilepeg.app.library.files.GameFile;
import tilepeg.app.library.records.Entry;
import tilepeg.app.library.records.EntryRows;
import tilepeg.app.library.records.Listing;
import tilepeg.app.library.records.Records;
import tilepeg.app.library.records.Tally;
import tilepeg.app.session.Game;
import tilepeg.app.session.Help;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** The stored games: lists them, loads them, imports and deletes them. */
public record Catalogue(Library library) {
    private static final String UNDELETE = "UPDATE games SET deleted_at = NULL WHERE id = ?";

    /** What became of an import. */
    public record Added(long id, boolean isNew) {
        public Phrase inWords() {
            return Phrase.of(isNew ? "import.new" : "import.known", id);
        }
    }

    /** A deleted game that nobody has purged by now belongs to a copy that ended while it could be undone. */
    private static final long UNDO_MICROS = TimeUnit.DAYS.toMicros(1);

    /** Every game, newest first. */
    public List<Entry> entries() {
        return entries("ORDER BY id DESC");
    }

    /** The numbers of the games that a list shows, in its order. */
    public List<Long> numbers(Listing listing) {
        return library.read(listing::query);
    }

    /** Those of some games that are still there. */
    public List<Entry> entries(List<Long> ids) {
        return entries("AND id IN (SELECT value FROM json_each(?))", Json.text(ids));
    }

    /**
     * A game by its number, or else the game last played.
     *
     * @throws BadInputException if there is no such game
     */
    public Entry find(OptionalLong id) {
        List<Entry> found = id.isPresent()
                ? entries(List.of(id.getAsLong()))
                : entries("ORDER BY length > 0 DESC, play_order DESC, id DESC LIMIT 1");
        if (found.isEmpty()) {
            throw id.isPresent()
                    ? new BadInputException("game.missing", id.getAsLong())
                    : new BadInputException("game.none");
        }
        return found.get(0);
    }

    /**
     * Replays a stored game.
     *
     * @throws BadInputException if the game is gone, or breaks the rules
     */
    public <P extends Position<P, M>, M> GameFile<P, M> load(GameDefinition<P, M> definition, long id) {
        return new GameFile<>(definition, read(definition, id).get());
    }

    /** The same in two steps: this reads the game, and what it returns replays it, on any thread. */
    public <P extends Position<P, M>, M> Supplier<Game<P, M>> read(GameDefinition<P, M> definition, long id) {
        StoredGame stored = stored(id);
        return () -> stored.replay(definition);
    }

    /** Notes that the coach has shown something of a game, and the accuracy if that was a review. */
    public void noteExamined(long id, Game<?, ?> game, OptionalDouble accuracy) {
        library.save(examination(id, game, accuracy));
    }

    /** The same for a command, which must work on a library that cannot be written. */
    public void noteExaminedIfPossible(long id, Game<?, ?> game, OptionalDouble accuracy) {
        try {
            library.commit(examination(id, game, accuracy));
        } catch (LibraryException unwritable) {
            // The review itself is what was asked for.
        }
    }

    /** The accuracy is left out if the game has moved on since. */
    private static Pending examination(long id, Game<?, ?> game, OptionalDouble accuracy) {
        Help help = game.examined().help();
        return sql -> sql.run(
                "UPDATE games SET assisted = assisted OR ?, examined = examined OR ?, accuracy = iif(cursor = ?, coalesce(nullif(?, -1), accuracy), accuracy) WHERE id = ?",
                help == Help.TAKEN,
                help == Help.IF_PLAYED_ON,
                game.history().cursor(),
                accuracy.orElse(-1),
                id);
    }

    /** Stores a game from a file, unless the same one is there already. */
    public <P extends Position<P, M>, M> Added add(GameFile<P, M> file, String fingerprint) {
        GameDefinition<P, M> definition = file.definition();
        return library.write(sql -> {
            long known = sql.number("SELECT id FROM games WHERE fingerprint = ? AND deleted_at IS NULL", fingerprint);
            if (known != 0) {
                return new Added(known, false);
            }
            long id = GameRows.insert(sql, definition, file.game(), false, library.now());
            GameRows.update(sql, id, definition, file.game(), Tally.NONE.after(definition, file.game()), 0);
            sql.run("UPDATE games SET fingerprint = ? WHERE id = ?", fingerprint, id);
            GameRows.setAside(sql, id);
            return new Added(id, true);
        });
    }

    /** Writes a game's file, over anything but the library. */
    public void export(GameFile<?, ?> game, Path file, String format) {
        LibraryFiles.refuseOwn(library.folder(), file, "file.unwritable");
        game.writeTo(file, format);
    }

    /** Hides a game from everything, until it is undeleted or purged. */
    public void delete(long id) {
        library.write(sql -> sql.run("UPDATE games SET deleted_at = ? WHERE id = ?", library.now(), id));
        library.setBinned(id, true);
    }

    public void undelete(long id) {
        library.write(sql -> sql.run(UNDELETE, id));
        library.setBinned(id, false);
    }

    /** As {@link #undelete}, for a caller that must go on if the library cannot be written. */
    void unhide(long id) {
        library.save(sql -> sql.run(UNDELETE, id));
    }

    /** Removes a deleted game for good, unless it is one that is kept. */
    public void purge(long id) {
        library.writeWhatIsHeld();
        library.backUpSoon();
        library.commit(removal(id));
        library.setBinned(id, false);
    }

    Pending removal(long id) {
        long stale = library.now() - UNDO_MICROS;
        return sql -> GameRows.remove(sql, "NOT " + Records.KEPT + "AND (id = ? OR deleted_at < ?)", id, stale);
    }

    long count() {
        return library.read(sql -> sql.number("SELECT count(*) FROM games WHERE deleted_at IS NULL"));
    }

    StoredGame stored(long id) {
        return library.read(sql -> StoredGame.read(sql, id))
                .orElseThrow(() -> new BadInputException("game.unopenable", id, Phrase.of("game.gone")));
    }

    private List<Entry> entries(String rest, Object... values) {
        return library.read(sql -> EntryRows.list(sql, rest, values));
    }
}
