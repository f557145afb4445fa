package tilepeg.app.session.definition;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import tilepeg.app.session.Event;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Ruleset;
import tilepeg.app.text.Words;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;
import tilepeg.engine.game.Stamp;

/**
 * A game, as all the code that games share sees it. It holds no state.
 */
public interface GameDefinition<P extends Position<P, M>, M> extends Ruleset<P, M> {
    /** As commands, the library and game files spell it. */
    String name();

    default Phrase title() {
        return phrase("title");
    }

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

    /** What the setup with a stored name consists of. */
    Phrase setupLabel(String setupName);

    /** What players call it, which may be a name of its own. */
    default Phrase setupTitle(String setupName) {
        return setupLabel(setupName);
    }

    /** What a game counts as if it is given up before it is won. */
    Status statusIfGivenUp();

    /** The figures, by name, that the library keeps of a position and whose highest values are records. */
    Map<String, Long> measures(P position);

    /** The measure that ranks games. With none, the best is the one that was won in the fewest moves. */
    default Optional<String> rankingMeasure() {
        return Optional.empty();
    }

    /** How far a position has come, in a figure that never falls, such as the largest tile. Each rise is a {@link Split}. */
    default long milestone(P position) {
        return 0;
    }

    /** Those of the moves that stand. */
    default List<Split> splitsOf(History<P, M> game) {
        List<Split> splits = new ArrayList<>();
        Iterator<Stamp> stamps = game.stampsFrom(0).iterator();
        P position = game.start();
        long passed = milestone(position);
        long millis = 0;
        for (M move : game.cut().movesFrom(0)) {
            position = position.after(move);
            millis += Math.max(0, stamps.next().millis());
            if (milestone(position) > passed) {
                passed = milestone(position);
                splits.add(new Split(
                        passed,
                        position.moves(),
                        game.millis().isPresent() ? OptionalLong.of(millis) : OptionalLong.empty()));
            }
        }
        return splits;
    }

    /** The fields of {@code stats --json}, in order. */
    Map<String, Long> statistics(Totals totals);

    /** The same, as {@code stats} words it. */
    Phrase statisticsInWords(Totals totals);

    /** A listener that prints one session's console lines. */
    Consumer<Event<P, M>> consoleLines(Console console);

    /** A result as one number, which is not negative, for the daily game and challenges. */
    long score(P position);

    Phrase scoreInWords(long score);

    /** Positive if the first score is the better. With no ranking measure that is the lower, and 0 is no win. */
    default int compare(long score, long other) {
        return rankingMeasure().isPresent() || score == 0 || other == 0
                ? Long.compare(score, other)
                : Long.compare(other, score);
    }

    /** For a result of the day, from its score and its measures. A game that gives no stars has none. */
    default Optional<Medal> medal(long score, Map<String, Long> measures) {
        return Optional.empty();
    }

    /** Lines for a chat, which give nothing of the deal away. */
    default List<Phrase> shareLines(P position) {
        return List.of();
    }

    /** One of the messages that each game has in its own words, under its name. */
    default Phrase phrase(String key, Object... arguments) {
        return Phrase.of(name() + "." + key, arguments);
    }

    /** Whether a game has ended for good, so that knowing its deal can no longer help in it. */
    default boolean isFinished(Game<P, M> game) {
        return game.position().isOver() || game.givenUp() && !allowsUndo();
    }

    /** What sets a game apart from an ordinary one. */
    default List<Phrase> marks(Purpose purpose, boolean assisted) {
        List<Phrase> marks = new ArrayList<>(purpose.marks(assisted));
        if (purpose instanceof Purpose.Challenge challenge && challenge.toBeat() > 0) {
            marks.set(0, Phrase.of("mark.to-beat", scoreInWords(challenge.toBeat())));
        } else if (purpose instanceof Purpose.Daily daily) {
            marks.set(0, Phrase.of("mark.daily.of", Words.dayOfYear(daily.date())));
        }
        return marks;
    }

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
