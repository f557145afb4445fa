package tilepeg.app.learn;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/**
 * A position, a goal and a judge. A drill, a puzzle and a review's moment are all this. A line is the start with the moves
 * that have been accepted since. Judging and solving may be slow.
 */
public interface Exercise<P extends Position<P, M>, M> {
    /**
     * Something that the coach says.
     *
     * @param lit the parts of the board that it speaks of, as the game numbers them
     */
    record Comment(Phrase title, Phrase text, List<Integer> lit) {
        public Comment(Phrase title, Phrase text) {
            this(title, text, List.of());
        }
    }

    /** What a move amounts to. */
    enum Outcome {
        /** It is right, and more moves are needed. */
        GO_ON,
        SOLVED,
        WRONG
    }

    /** On a wrong move the comment gives nothing away, since the player may try again. */
    record Judgement(Outcome outcome, Comment comment) {}

    /**
     * The moves that reach the goal, and why.
     *
     * @param lesson what to do next time, about the slip that was made
     * @param lit as in a comment
     */
    record Solution<M>(List<M> moves, Phrase why, Optional<Phrase> lesson, List<Integer> lit) {
        public Solution(List<M> moves, Phrase why, Optional<Phrase> lesson) {
            this(moves, why, lesson, List.of());
        }
    }

    /** The board, with its cursor where the player takes over. */
    History<P, M> start();

    Comment goal();

    /** Whether its board may guide the player. */
    default boolean hasHints() {
        return false;
    }

    /** How hard it is, if it is a puzzle. */
    default OptionalInt rating() {
        return OptionalInt.empty();
    }

    Judgement judge(History<P, M> line, M move);

    /** It may speak of the wrong move that was last tried. */
    Solution<M> solve(History<P, M> line, Optional<M> tried);
}
