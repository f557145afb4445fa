package tilepeg.app.play;

/**
 * Follows a game in order to show it. Each call comes after the change is complete.
 *
 * @param <P> a position
 * @param <M> a move
 */
public interface Watcher<P, M> {
    /** The game is now at a position that no single move led to. */
    default void show(P position) {}

    default void played(P before, M move) {}

    /** A move was taken back, and the game is again at the position before it. */
    default void undone(P before, M move) {
        show(before);
    }

    /** Something beside the position has changed, such as a half-entered move. */
    default void touched() {}

    /** The rules refused a move, and nothing changed. */
    default void refused(M move) {}
}
