package tilepeg.app.learn;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/**
 * A position, a goal and a judge. A lesson's step, a puzzle, a drill and a review's moment are all this. A line is the start with the moves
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

    /**
     * The goal at a glance.
     *
     * @param emblem a part that the game can draw, such as a tile; or empty
     * @param moves how many it may take, or its par
     */
    record Target(String emblem, Phrase title, int moves) {}

    /** A small board beside the coach's words, of something to do or to avoid. */
    record Picture<P>(P position, List<Integer> lit, Phrase caption, boolean isGood) {}

    /** A nudge, or with a move the answer. */
    record Hint<M>(Comment comment, Optional<M> move) {}

    /** What a move amounts to. All but a wrong one are played. */
    enum Outcome {
        /** It is right, and more moves are needed. */
        GO_ON,
        SOLVED,
        /** Solved, in more moves than par. */
        LATE,
        /** The game has ended short of the goal. */
        LOST,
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

    default Optional<Target> target() {
        return Optional.empty();
    }

    default boolean hasHints() {
        return false;
    }

    /** For the next move, the gentlest first. None where the game's board gives hints by itself. */
    default List<Hint<M>> hints(History<P, M> line) {
        return List.of();
    }

    /** How hard it is, if it is a puzzle. */
    default OptionalInt rating() {
        return OptionalInt.empty();
    }

    /** Why a move is held back once. Made again, it is judged as any other. */
    default Optional<Comment> warning(History<P, M> line, M move) {
        return Optional.empty();
    }

    Judgement judge(History<P, M> line, M move);

    /** The same line to the eye, with what is hidden arranged for a move that is about to be played: its new tile, or the secret. */
    default History<P, M> dealtFor(History<P, M> line, M move) {
        return line;
    }

    /** They may show what a move would leave that was just refused or held back. */
    default List<Picture<P>> pictures(History<P, M> line, Optional<M> refused) {
        return List.of();
    }

    /** Plays some moves, each as it is dealt. */
    default History<P, M> after(History<P, M> line, List<M> moves) {
        History<P, M> longer = line;
        for (M move : moves) {
            longer = dealtFor(longer, move).play(move);
        }
        return longer;
    }

    /** It may speak of the wrong move that was last tried. */
    Solution<M> solve(History<P, M> line, Optional<M> tried);
}
