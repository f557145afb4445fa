package tilepeg.app.learn;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import tilepeg.app.review.Profile;
import tilepeg.app.review.ReviewReport;
import tilepeg.app.review.SkillRecord;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;
import tilepeg.engine.game.Stamp;

/**
 * A game's coach, as all the code that games share sees it. It is handed only what a player sees. Whatever it must think
 * about is slow: call that off the UI thread, and interrupt the thread to cancel.
 *
 * @param <R> its review
 */
public interface Coach<P extends Position<P, M>, M, R extends ReviewReport<M>> {
    GameDefinition<P, M> definition();

    /** Raise it whenever the coach would find other moments, so that stored reviews are done again. */
    int version();

    /** Reviews the moves that stand. */
    R review(History<P, M> game, DoubleConsumer progress);

    /** The levels of player for whom a review can be made, as JSON spells them. */
    default List<String> levels() {
        return List.of();
    }

    /** The same review for a player of one of the {@link #levels}, and not of the game's own. */
    default R review(History<P, M> game, String level, DoubleConsumer progress) {
        return review(game, progress);
    }

    /** How someone plays, from the records of their games. */
    default Optional<Profile> profile(List<SkillRecord> games) {
        return Optional.empty();
    }

    /** The move that it makes in its own game, which is not over. */
    M choose(P position);

    /** A position as a {@link Task} holds it. Drills are stored by this text, so it must never change. */
    String written(P position);

    /** Nothing if the coach finds no position for the task. The same task always gives the same exercise. */
    Optional<Exercise<P, M>> exercise(Task task);

    /** The seed for the task of a review's moment, which may bring back what was hidden in that game. */
    default long seedOfMoment(P position) {
        return 0;
    }

    /** The themes for which there are drills without any game. */
    List<String> starterThemes();

    /** How many levels of puzzles there are. */
    default int puzzleLevels() {
        return 0;
    }

    Phrase title(String theme);

    /** What to do next time. */
    Phrase lesson(String theme);

    /** The player's own slips, without those of autoplay. */
    default List<Drill> drillsOf(History<P, M> game, ReviewReport<M> report) {
        List<Stamp> stamps = game.stampsFrom(0);
        return report.slips().stream()
                .filter(slip -> !stamps.get(slip.move() - 1).isCoachs())
                .map(slip -> new Drill(
                        slip.move(),
                        slip.theme(),
                        written(game.at(slip.move() - 1).position()),
                        slip.cost()))
                .toList();
    }
}
