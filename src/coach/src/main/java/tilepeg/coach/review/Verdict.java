package tilepeg.coach.review;

/**
 * What the coach makes of one move. Each game says in what unit its numbers are.
 *
 * @param number the move's number, from 1
 * @param loss what the move gave up against the best one
 * @param luck how much better than usual the reply was
 * @param before how the game stood before the move
 * @param after how it stood after the reply
 * @param reason one plain sentence
 */
public record Verdict<M>(
        int number,
        M played,
        M best,
        double loss,
        Grade grade,
        double luck,
        double before,
        double after,
        String reason) {}
