package tilepeg.app.library;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import tilepeg.app.library.database.Notice;
import tilepeg.app.library.files.GameFile;
import tilepeg.app.library.records.Entry;
import tilepeg.app.library.records.EntryRows;
import tilepeg.app.session.Command;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.ReviewReport;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** The stored games: lists them, loads them, imports and deletes them. */
public final class Catalogue {
    /** What became of an import. */
    public record Import(long id, boolean isNew) {
        public Phrase inWords() {
            return Phrase.of(isNew ? "import.new" : "import.known", id);
        }
    }

    /** A deleted game that nobody has purged by now belongs to a copy that was killed. */
    private static final long UNDO_MICROS = TimeUnit.DAYS.toMicros(1);

    private final Library library;

    Catalogue(Library library) {
        this.library = library;
    }

    /** Every game, newest first. */
    public List<Entry> entries() {
        return entries("ORDER BY id DESC");
    }

    /**
     * A game by its number, or else the game last played.
     *
     * @throws BadInputException if there is no such game
     */
    public Entry find(OptionalLong id) {
        List<Entry> found = id.isPresent()
                ? entries("AND id = ?", id.getAsLong())
                : entries("ORDER BY length > 0 DESC, played_at DESC, id DESC LIMIT 1");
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
        return new GameFile<>(definition, open(definition, id).game());
    }

    /** Notes a review's accuracy for the statistics, unless the game has moved on since or the library is out of reach. */
    public void keepAccuracy(long id, ReviewReport<?> report) {
        double accuracy = report.review().accuracy();
        library.attempt(() -> library.write(sql ->
                sql.run("UPDATE games SET accuracy = ? WHERE id = ? AND cursor = ?", accuracy, id, report.length())));
    }

    /** Stores a game from a file, unless the same one is there already. */
    public <P extends Position<P, M>, M> Import add(GameFile<P, M> file) {
        String fingerprint = file.fingerprint();
        return library.write(sql -> {
            long known = sql.number("SELECT id FROM games WHERE fingerprint = ? AND deleted_at IS NULL", fingerprint);
            if (known != 0) {
                return new Import(known, false);
            }
            long id = GameRows.insert(sql, file.definition(), file.game(), library.now())
                    .id();
            sql.run("UPDATE games SET fingerprint = ?, played_at = NULL WHERE id = ?", fingerprint, id);
            return new Import(id, true);
        });
    }

    /** Hides a game from everything, until it is restored or purged. */
    public void delete(long id) {
        library.write(sql -> sql.run("UPDATE games SET deleted_at = ? WHERE id = ?", library.now(), id));
    }

    public void restore(long id) {
        library.write(sql -> sql.run("UPDATE games SET deleted_at = NULL WHERE id = ?", id));
    }

    /** Removes a deleted game for good. */
    public void purge(long id) {
        long stale = library.now() - UNDO_MICROS;
        library.write(sql -> GameRows.remove(sql, "deleted_at > 0 AND (id = ? OR deleted_at < ?)", id, stale));
    }

    /** The command that puts a stored game on a board. */
    <P extends Position<P, M>, M> Command.Begin<P, M> open(GameDefinition<P, M> definition, long id) {
        try {
            StoredGame stored = library.read(sql -> StoredGame.read(sql, id))
                    .orElseThrow(() -> new BadInputException("game.deleted"));
            return new Command.Begin<>(stored.replay(definition), Optional.of(stored.storedAs()));
        } catch (BadInputException cause) {
            throw new BadInputException("game.unopenable", id, cause.reason());
        }
    }

    /** The unfinished games of a kind, the one last played first. An imported game is none until it is continued. */
    List<Entry> unfinished(GameDefinition<?, ?> definition, int most) {
        return entries(
                "AND game = ? AND status = 'playing' AND played_at IS NOT NULL ORDER BY played_at DESC LIMIT ?",
                definition.name(),
                most);
    }

    /** The latest unfinished game that can be opened. A notice tells of any that cannot. */
    <P extends Position<P, M>, M> Optional<Command.Begin<P, M>> latestUnfinished(GameDefinition<P, M> definition) {
        // Nearly always the first will do, so the rest are listed only if it does not.
        for (int skipped = 0; ; skipped++) {
            List<Entry> entries = unfinished(definition, skipped + 1);
            if (entries.size() <= skipped) {
                return Optional.empty();
            }
            try {
                return Optional.of(open(definition, entries.get(skipped).id()));
            } catch (BadInputException bad) {
                library.announce(new Notice(Notice.Kind.NEWS, bad.reason()));
            }
        }
    }

    /** Makes a game the one that the next start resumes. */
    void touch(long id) {
        library.write(sql -> sql.run("UPDATE games SET played_at = ? WHERE id = ?", library.now(), id));
    }

    private List<Entry> entries(String rest, Object... values) {
        return library.read(sql -> EntryRows.list(sql, rest, values));
    }
}
