package tilepeg.app.library;

import java.sql.SQLException;
import java.util.Optional;
import tilepeg.app.library.database.Sql;
import tilepeg.app.library.records.Tally;
import tilepeg.app.session.Game;
import tilepeg.app.session.Help;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Status;
import tilepeg.engine.game.Position;

/**
 * A game that the library keeps up to date. If it cannot be written now, it is written as soon as it can be. The
 * library's lock guards it.
 */
final class SavedGame<P extends Position<P, M>, M> implements Pending {
    private final Library library;
    private final GameDefinition<P, M> definition;
    private final boolean restarted;
    private Game<P, M> game;
    private Tally tally;
    private Optional<StoredAs> storedAs;
    private Optional<StoredAs> uncommitted = Optional.empty();

    /** How many moves, from the first, are known to be in the library. */
    private int storedMoves;

    /** Whether the library has been replaced since the last write, perhaps by one that has this game as it was earlier. */
    private boolean uprooted;

    /** A game that is not in the library yet. */
    SavedGame(Library library, GameDefinition<P, M> definition, Game<P, M> game, boolean restarted) {
        this.library = library;
        this.definition = definition;
        this.game = game;
        this.restarted = restarted;
        tally = Tally.NONE.after(definition, game);
        storedAs = Optional.empty();
    }

    /** @throws BadInputException if the stored game breaks the rules */
    SavedGame(Library library, GameDefinition<P, M> definition, StoredGame stored) {
        this(library, definition, stored.replay(definition), stored.restarted());
        tally = stored.tally();
        storedAs = Optional.of(stored.storedAs());
        storedMoves = game.history().length();
    }

    Game<P, M> game() {
        return game;
    }

    GameDefinition<P, M> definition() {
        return definition;
    }

    Tally tally() {
        return tally;
    }

    /** Whether the player began it by restarting another. */
    boolean isRestarted() {
        return restarted;
    }

    boolean isUnfinished() {
        return definition.statusOf(game) == Status.PLAYING;
    }

    String setupName() {
        return definition.setupName(game.position());
    }

    /** Empty until it has been written. */
    Optional<StoredAs> storedAs() {
        synchronized (library) {
            return storedAs;
        }
    }

    Optional<Long> id() {
        return storedAs().map(StoredAs::id);
    }

    /** Saves the game as it is now. So many of its moves, from the first, are the same as before. */
    void save(Game<P, M> changed, int sameMoves) {
        synchronized (library) {
            game = changed;
            tally = tally.after(definition, changed);
            storedMoves = Math.min(storedMoves, sameMoves);
            library.save(this);
        }
    }

    void libraryReplaced() {
        uprooted = true;
    }

    /** Makes this the game that was played last. */
    void touch() {
        synchronized (library) {
            library.save(library.holds(this) ? this : sql -> GameRows.touch(sql, id().orElse(0L)));
        }
    }

    @Override
    public void write(Sql sql) throws SQLException {
        writeRows(sql);
        if (game.purpose() instanceof Purpose.TryAgain) {
            GameRows.setAside(sql, uncommitted.orElseThrow().id());
        }
    }

    private void writeRows(Sql sql) throws SQLException {
        Optional<Help> noted = storedAs.isEmpty() ? Optional.empty() : GameRows.help(sql, storedAs.get());
        if (noted.isEmpty()) {
            // If another copy has moved on in this game, this line of play becomes a game of its own.
            long id = isEarlierSelfThere(sql)
                    ? storedAs.orElseThrow().id()
                    : GameRows.insert(sql, definition, game, restarted, library.now());
            uncommitted = Optional.of(GameRows.update(sql, id, definition, game, tally, 0));
            return;
        }
        long id = storedAs.get().id();
        if (noted.get() == Help.TAKEN && !tally.assisted()) {
            // Another copy has reviewed it.
            tally = tally.helpedSince(Tally.stored(sql, id));
        }
        uncommitted = Optional.of(GameRows.update(sql, id, definition, game, tally, storedMoves));
    }

    private boolean isEarlierSelfThere(Sql sql) throws SQLException {
        return uprooted
                && storedAs.isPresent()
                && StoredGame.read(sql, storedAs.get().id())
                        .filter(stored -> stored.leadsTo(definition, game))
                        .isPresent();
    }

    @Override
    public void written() {
        storedAs = uncommitted;
        uprooted = false;
        storedMoves = game.history().length();
    }
}
