package tilepeg.app.session.definition;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tilepeg.app.session.Event;
import tilepeg.app.session.Game;
import tilepeg.app.session.Ruleset;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/**
 * A game, as all the code that games share sees it. It holds no state.
 *
 * @param <P> a position
 * @param <M> a move
 */
public interface GameDefinition<P extends Position<P, M>, M> extends Ruleset<P, M> {
    /** As commands, the library and game files spell it. */
    String name();

    Phrase title();

    /** The first position of a game for which nothing was chosen. */
    P usualStart(long seed);

    GameCodec<P, M> codec();

    default ForeignFormats<P, M> foreignFormats() {
        return new ForeignFormats<>() {};
    }

    /** The position at a game's cursor as its analysis board writes it down, if it has such a board. It holds no secret. */
    default Optional<String> analysisOf(History<P, M> game) {
        return Optional.empty();
    }

    /** The games whose results can be compared share this name. It is stored, so it must never change. */
    String setupName(P position);

    /** What players call the setup with a stored name. */
    Phrase setupLabel(String setupName);

    /** What a game counts as if it is given up before it is won. */
    Status statusIfGivenUp();

    /** The figures, by name, that the library keeps of a position and whose highest values are records. */
    Map<String, Long> measures(P position);

    /** The measure that ranks games. With none, the best is the one that was won in the fewest moves. */
    default Optional<String> rankingMeasure() {
        return Optional.empty();
    }

    /** The fields of {@code stats --json}, in order. */
    Map<String, Long> statistics(Totals totals);

    /** The same, as {@code stats} words it. */
    Phrase statisticsInWords(Totals totals);

    /** A listener that prints one session's console lines. */
    Consumer<Event<P, M>> consoleLines(Console console);

    /** A coach for reviews. It may be costly to keep and slow at first, so make one and use it again. */
    Reviewer<P, M> newReviewer();

    default Status statusOf(Game<P, M> game) {
        P position = game.position();
        if (!game.givenUp() && !position.isOver()) {
            return Status.PLAYING;
        }
        return position.isWon() ? Status.WON : position.isOver() ? Status.LOST : statusIfGivenUp();
    }

    /** The game with a name that a file or the library gives. */
    static GameDefinition<?, ?> named(String name, List<GameDefinition<?, ?>> known) {
        return known.stream()
                .filter(definition -> definition.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException("game.unknown", BadInputException.excerpt(name)));
    }
}
