package tilepeg.app.storage;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Position;

/** The stored games: lists them, loads them, imports and deletes them. */
public final class Catalogue {
    private static final String ENTRIES = """
            SELECT id, concat_ws(char(31), game, variant, origin, status, assisted), cursor, score, tile, started_at,
              coalesce(accuracy, -1)
            FROM games WHERE deleted_at IS NULL\s""";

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

    /** The unfinished games of a kind, the one last played first. An imported game is none until it is continued. */
    public List<Entry> unfinished(GameKind<?, ?> kind, int most) {
        return entries(
                "AND game = ? AND status = 'playing' AND played_at IS NOT NULL ORDER BY played_at DESC LIMIT ?",
                kind.name(),
                most);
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
            throw new BadInputException(id.isPresent() ? "there is no game " + id.getAsLong() : "there is no game yet");
        }
        return found.get(0);
    }

    /**
     * Replays a stored game.
     *
     * @throws BadInputException if the game is gone, or breaks the rules
     */
    public <P extends Position<P, M>, M> SavedGame<P, M> load(GameKind<P, M> kind, long id) {
        try {
            return library.read(sql -> StoredGame.read(sql, id))
                    .orElseThrow(() -> new BadInputException("it has been deleted"))
                    .replay(library, kind);
        } catch (BadInputException cause) {
            throw new BadInputException("game " + id + " cannot be opened: " + cause.getMessage());
        }
    }

    /** The latest unfinished game that can be opened. A notice tells of any that cannot. */
    public <P extends Position<P, M>, M> Optional<SavedGame<P, M>> latestUnfinished(GameKind<P, M> kind) {
        // Nearly always the first will do, so the rest are listed only if it does not.
        for (int skipped = 0; ; skipped++) {
            List<Entry> entries = unfinished(kind, skipped + 1);
            if (entries.size() <= skipped) {
                return Optional.empty();
            }
            try {
                return Optional.of(load(kind, entries.get(skipped).id()));
            } catch (BadInputException bad) {
                library.announce(new Notice(Notice.Kind.NEWS, String.valueOf(bad.getMessage())));
            }
        }
    }

    /** Makes a game the one that the next start resumes. */
    public void touch(long id) {
        library.write(sql -> sql.run("UPDATE games SET played_at = ? WHERE id = ?", library.now(), id));
    }

    /** Notes a review's accuracy, unless the game has moved on since. */
    public void setAccuracy(long id, int moves, double accuracy) {
        library.write(sql -> sql.run("UPDATE games SET accuracy = ? WHERE id = ? AND cursor = ?", accuracy, id, moves));
    }

    /** What became of an import. */
    public record Import(long id, boolean isNew) {
        public String inWords() {
            return (isNew ? "imported as game " : "already in the library as game ") + id;
        }
    }

    /** Stores a game from a file, unless the same one is there already. */
    public Import add(Game<?, ?> imported) {
        String fingerprint = GameFile.fingerprint(imported);
        return library.write(sql -> {
            long known = sql.number("SELECT id FROM games WHERE fingerprint = ? AND deleted_at IS NULL", fingerprint);
            if (known != 0) {
                return new Import(known, false);
            }
            long id = GameRows.insert(sql, imported, library.now()).id();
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
        library.write(sql -> {
            sql.run(
                    "DELETE FROM moves WHERE game_id IN (SELECT id FROM games WHERE deleted_at > 0 AND (id = ? OR deleted_at < ?))",
                    id,
                    stale);
            return sql.run("DELETE FROM games WHERE deleted_at > 0 AND (id = ? OR deleted_at < ?)", id, stale);
        });
    }

    private List<Entry> entries(String condition, Object... values) {
        Map<String, Labels> known = new HashMap<>();
        return library.read(sql -> sql.list(ENTRIES + condition, row -> entry(row, known), values));
    }

    private static Entry entry(ResultSet row, Map<String, Labels> known) throws SQLException {
        Labels labels = known.computeIfAbsent(row.getString(2), Labels::parse);
        double accuracy = row.getDouble(7);
        return new Entry(
                row.getLong(1),
                labels.game,
                labels.variant,
                labels.origin,
                labels.status,
                labels.assisted,
                row.getInt(3),
                row.getLong(4),
                row.getLong(5),
                Instant.ofEpochMilli(row.getLong(6) / 1000),
                accuracy < 0 ? OptionalDouble.empty() : OptionalDouble.of(accuracy));
    }

    /** The columns that thousands of games have in common. Fetching and parsing them once halves a listing's time. */
    private record Labels(String game, String variant, Origin origin, Status status, boolean assisted) {
        /** A word that we do not know makes its game count toward nothing; it must not hide the other games. */
        static Labels parse(String joined) {
            String[] words = joined.split("\u001F", -1);
            return new Labels(
                    words[0],
                    words[1],
                    Spelling.read(Origin.class, words[2]).orElse(Origin.IMPORTED),
                    Spelling.read(Status.class, words[3]).orElse(Status.ABANDONED),
                    !words[4].equals("0"));
        }
    }
}
