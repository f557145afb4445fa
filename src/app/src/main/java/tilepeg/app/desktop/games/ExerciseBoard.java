package tilepeg.app.desktop.games;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.input.Key;
import tilepeg.app.input.KeyNote;

/**
 * A game's board on the exercise screen. It follows the session that it was made for, and sends the player's moves there.
 */
public interface ExerciseBoard<M> {
    /**
     * What the coach points out.
     *
     * @param open whether the player is to move
     * @param lit parts of the board, as the game numbers them
     * @param tried the last wrong move
     * @param better the move that the coach has just made in its place or, while the player is to move, points to
     */
    record Marks<M>(boolean open, List<Integer> lit, Optional<M> tried, Optional<M> better) {
        public static <M> Marks<M> plain(boolean open) {
            return new Marks<>(open, List.of(), Optional.empty(), Optional.empty());
        }
    }

    /**
     * Hints that a board gives by itself, on one of its panels.
     *
     * @param walkThrough goes through an exercise that is over, from its start
     * @param actions those of its panel
     * @param onHint takes a listener that hears of each hint
     */
    record Guide(
            Runnable ask,
            Runnable walkThrough,
            Runnable close,
            ObservableValue<Boolean> isOpen,
            List<BoundAction> actions,
            Consumer<Runnable> onHint) {}

    Node node();

    /** What is placed on the board, if anything is. */
    default Optional<Node> palette() {
        return Optional.empty();
    }

    /** True if the key was used. */
    boolean press(Key key);

    /** Whether a key is a move or the start of one, and so is kept if it comes before the board is ready for it. */
    default boolean waits(Key key) {
        return false;
    }

    List<KeyNote> keyNotes();

    default void mark(Marks<M> marks) {}

    /** What stands under the coach's words, such as the player's notes. */
    default List<Node> panels() {
        return List.of();
    }

    default Optional<Guide> guide() {
        return Optional.empty();
    }

    /** They share one button, so only one may be enabled at a time. */
    default List<BoundAction> actions() {
        return List.of();
    }
}
