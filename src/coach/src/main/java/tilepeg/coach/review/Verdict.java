package tilepeg.coach.review;

/**
 * What the coach makes of one move. Each game says in what unit the numbers are, and adds its own reason.
 *
 * @param <M> a move
 */
public interface Verdict<M> {
    /** The move's number, from 1. */
    int number();

    M played();

    M best();

    /** What the move gave up against the best one. */
    double loss();

    Grade grade();

    /** How much better than usual the reply was. */
    double luck();
}
