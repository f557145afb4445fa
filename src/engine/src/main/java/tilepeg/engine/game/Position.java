package tilepeg.engine.game;

/**
 * One moment of a game. It is immutable, and the next one follows from it and a move alone.
 *
 * @param <P> the implementing type
 * @param <M> a move
 */
public interface Position<P extends Position<P, M>, M> {
    /**
     * The position that a move leads to.
     *
     * @throws BadInputException if the rules refuse the move
     */
    P after(M move);

    /** How many moves led here. */
    int moves();

    /** Whether no move is left. */
    boolean isOver();

    /** Whether the goal has been reached. Some games go on after that. */
    boolean isWon();
}
