package tilepeg.app.library;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilepeg.app.json.Json;
import tilepeg.app.library.database.Notice;
import tilepeg.app.session.Help;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Position;

/** Finds the games of one kind to go on with, as they stand now: among those that wait to be written, and the stored. */
final class GameFinder<P extends Position<P, M>, M> {
    /** One with no move gives way to any other, unless the player restarted to get it. An import is none until continued. */
    private static final String UNFINISHED = """
            SELECT id FROM games
            WHERE game = ?1 AND status = 'playing' AND play_order IS NOT NULL AND deleted_at IS NULL
                AND (?2 IS NULL OR (variant = ?2 AND origin = 'played')) AND id NOT IN (SELECT value FROM json_each(?3))
            ORDER BY length > 0 OR restarted DESC, play_order DESC LIMIT 1""";

    private final Library library;
    private final GameDefinition<P, M> definition;
    private final Set<Long> unopenable = new HashSet<>();

    /** Kept because Home shows the game that is then played, and a long one takes a while to replay. */
    private @Nullable SavedGame<P, M> lastOpened;

    GameFinder(Library library, GameDefinition<P, M> definition) {
        this.library = library;
        this.definition = definition;
    }

    /** @throws BadInputException if the game is gone, or breaks the rules */
    SavedGame<P, M> open(long id) {
        Optional<SavedGame<P, M>> known = Stream.concat(
                        library.held(definition).stream(), Stream.ofNullable(lastOpened))
                .filter(game -> game.id().equals(Optional.of(id)) && isCurrent(game))
                .findFirst();
        lastOpened = known.orElseGet(
                () -> new SavedGame<>(library, definition, library.catalogue().stored(id)));
        return lastOpened;
    }

    /** The game as another copy may have left it. Empty if that has deleted it, or it can no longer be opened. */
    Optional<SavedGame<P, M>> refreshed(SavedGame<P, M> game) {
        return isCurrent(game)
                ? Optional.of(game)
                : game.id().flatMap(id -> {
                    try {
                        return library.attempt(() -> open(id)).or(() -> Optional.of(game));
                    } catch (BadInputException gone) {
                        return Optional.empty();
                    }
                });
    }

    /** The unfinished game that was played last: of one setup, or with no name of any. A notice tells of any that is broken. */
    Optional<SavedGame<P, M>> latestUnfinished(@Nullable String setupName) {
        List<SavedGame<P, M>> held = library.held(definition);
        Optional<SavedGame<P, M>> latestHeld = held.stream()
                .filter(game -> game.isUnfinished() && (!game.game().isEmpty() || game.isRestarted()))
                .filter(game -> setupName == null
                        || game.game().purpose().counts() && game.setupName().equals(setupName))
                .reduce((earlier, later) -> later);
        return latestHeld.or(
                () -> library.attempt(() -> latestStored(setupName, held)).flatMap(found -> found));
    }

    private Optional<SavedGame<P, M>> latestStored(@Nullable String setupName, List<SavedGame<P, M>> held) {
        while (true) {
            String passedOver =
                    Json.text(Stream.concat(unopenable.stream(), held.stream().flatMap(game -> game.id().stream())));
            long id = library.read(sql -> sql.number(UNFINISHED, definition.name(), setupName, passedOver));
            try {
                return id == 0 ? Optional.empty() : Optional.of(open(id));
            } catch (BadInputException bad) {
                unopenable.add(id);
                library.announce(new Notice(Notice.Kind.NEWS, bad.reason()));
            }
        }
    }

    private boolean isCurrent(SavedGame<P, M> game) {
        Optional<Help> ours = Optional.of(game.game().help());
        return library.holds(game)
                || game.storedAs()
                        .flatMap(seen -> library.attempt(() -> library.read(sql -> GameRows.help(sql, seen))))
                        // Asked again, since the query may have found a restored backup that lacks the game.
                        .map(stored -> stored.equals(ours) || library.holds(game))
                        .orElse(true);
    }
}
