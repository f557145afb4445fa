package tilepeg.app.session;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tilepeg.engine.game.Phrase;

/** What a game is for. That settles whether it is saved, whether it counts, and what follows a restart. */
public sealed interface Purpose {
    /** An ordinary game. */
    record Play() implements Purpose {}

    /** The first try at a date's game. */
    record Daily(LocalDate date) implements Purpose {}

    /**
     * A friend's deal, which counts toward nothing since the player may have seen it.
     *
     * @param toBeat the friend's score, or 0
     */
    record Challenge(long toBeat) implements Purpose {}

    /** Begun from a position or a secret that the player chose. */
    record Practice() implements Purpose {}

    /** Practice beside the game in progress. It is kept from its first new move, and is never the game to resume. */
    record TryAgain() implements Purpose {}

    /** From a file. */
    record Imported() implements Purpose {}

    /** A finished line of play, which is only looked through. */
    record Replay() implements Purpose {}

    /** An exercise's board, on which there is no undo and no restart. */
    record Solving() implements Purpose {}

    /** Played and not kept, such as the coach's go at the player's code. */
    record Sandbox() implements Purpose {}

    /** A purpose that we do not know makes its game count toward nothing; it must not hide the other games. */
    static Purpose read(String stored) {
        String[] words = stored.split(" ", 2);
        try {
            return switch (words[0]) {
                case "play" -> new Play();
                case "daily" -> new Daily(LocalDate.parse(words[words.length - 1]));
                case "challenge" -> new Challenge(Long.parseLong(words[words.length - 1]));
                case "practice" -> new Practice();
                default -> new Imported();
            };
        } catch (DateTimeParseException | NumberFormatException garbled) {
            return new Imported();
        }
    }

    /** As the library and game files have it. */
    default String written() {
        if (this instanceof Daily daily) {
            return token() + " " + daily.date();
        }
        return this instanceof Challenge challenge ? token() + " " + challenge.toBeat() : token();
    }

    /** The kind of a saved game, as JSON spells it. */
    default String token() {
        return this instanceof Play
                ? "play"
                : this instanceof Daily ? "daily" : this instanceof Challenge ? "challenge" : origin();
    }

    /** The coarser {@code origin} of {@code games --json}. */
    default String origin() {
        return counts() ? "played" : this instanceof Imported ? "imported" : "practice";
    }

    default boolean isSaved() {
        return !(this instanceof Replay || this instanceof Solving || this instanceof Sandbox);
    }

    /** Whether the game has a place in the records and the statistics. */
    default boolean counts() {
        return this instanceof Play || this instanceof Daily;
    }

    /** That of the game which follows a restart, if there can be one. */
    default Optional<Purpose> afterRestart() {
        if (this instanceof Replay || this instanceof Solving) {
            return Optional.empty();
        }
        return Optional.of(this instanceof TryAgain || this instanceof Sandbox ? this : new Play());
    }

    /** What sets such a game apart from an ordinary one. */
    default List<Phrase> marks(boolean assisted) {
        return Stream.concat(
                        Stream.of(token()).filter(kind -> !(this instanceof Play)),
                        Stream.of("assisted").filter(mark -> assisted))
                .map(mark -> Phrase.of("mark." + mark))
                .toList();
    }
}
