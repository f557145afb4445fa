package tilepeg.app.session.training;

import java.util.List;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/**
 * What it takes to set two results on one deal side by side: a friend's, or the coach's.
 *
 * @param <P> a position
 * @param <M> a move
 */
public interface Rival<P extends Position<P, M>, M> {
    /** The end of the coach's game from a start. The coach sees only what a player would. Slow. */
    P coachPlays(P start);

    /** A result as one number, which is not negative. */
    long score(P position);

    Phrase inWords(long score);

    /** Lines for a chat, which give nothing of the deal away. */
    List<Phrase> picture(P position);

    /**
     * A start as a few numbers. What it gives is released, and must stay readable.
     *
     * @throws BadInputException if it would take too many
     */
    List<Long> numbers(P start);

    /** @throws BadInputException if no start has these numbers */
    P start(List<Long> numbers);
}
