package tilepeg.app.session.training;

import java.util.List;
import java.util.Optional;
import tilepeg.app.session.Game;
import tilepeg.app.session.review.ReviewReport;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/**
 * Makes and judges a game's drills. What asks the coach is slow: call it off the UI thread, and interrupt that to cancel.
 *
 * @param <P> a position
 * @param <M> a move
 */
public interface Trainer<P extends Position<P, M>, M> {
    /** Raise it whenever the coach would find other moments, so that stored reviews are done again. */
    int version();

    /** The player's own moments, from a report that this game's reviewer made. */
    List<Drill> drillsOf(Game<P, M> game, ReviewReport<M> report);

    /** The themes for which there are drills without any game. */
    List<String> starterThemes();

    Optional<Drill> starter(String theme, long seed);

    /** The same idea in another picture. */
    String varied(String position, long seed);

    /** The answer is a legal move, as the game's codec spells it in JSON. */
    Judgement judge(String position, String answer);

    Phrase title(String theme);

    /** What to do next time. */
    Phrase lesson(String theme);
}
