package tilepeg.app.learn;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import tilepeg.app.learn.course.Course;
import tilepeg.app.review.Profile;
import tilepeg.app.review.ReviewReport;
import tilepeg.app.review.SkillRecord;
import tilepeg.app.review.Stretch;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;
import tilepeg.engine.game.Stamp;

/**
 * A game's coach, as all the code that games share sees it. It hands the coach module only what a player sees. Whatever it must think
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

    /** The same, but it may first hand over an {@linkplain ReviewReport#isOutline outline}, on the thread that asks. */
    default R reviewInSteps(History<P, M> game, Consumer<R> outlined, DoubleConsumer progress) {
        return review(game, progress);
    }

    /** Does what would make a review of a game quicker, if one were asked for next. */
    default void reviewAhead(History<P, M> game) {}

    /** What a review of a game is doing while it goes on. Quick. */
    default Phrase reviewing(History<P, M> game) {
        return Phrase.of("review.waiting");
    }

    /** The levels of player for whom a review can be made, as JSON spells them. */
    default List<String> levels() {
        return List.of();
    }

    /** The same review for a player of one of the {@link #levels}, and not of the game's own. */
    default R review(History<P, M> game, String level, DoubleConsumer progress) {
        return review(game, progress);
    }

    /** A review whose moments and stops are those of one stretch, where a game may be too long for one choice of them. */
    default R within(R whole, Stretch stretch) {
        return whole;
    }

    /** How someone plays, from the records of their games. */
    default Optional<Profile> profile(List<SkillRecord> games) {
        return Optional.empty();
    }

    /** A position as a {@link Task} holds it. Drills are stored by this text, so it must never change. */
    String written(P position);

    /** Nothing if the coach finds no position for the task. The same task always gives the same exercise. */
    Optional<Exercise<P, M>> exercise(Task task);

    /** The seed for the task of a review's moment, which may bring back what was hidden in that game. */
    default long seedOfMoment(P position) {
        return 0;
    }

    default Course course() {
        return Course.NONE;
    }

    /** Whether it makes exercises for the tasks of puzzles. */
    default boolean hasPuzzles() {
        return false;
    }

    /**
     * What a result of the day is set beside.
     *
     * @param level the player's own, as JSON spells it, if it is known
     */
    Rivals rivals(History<P, M> game, Optional<String> level);

    Phrase title(String theme);

    /** What to do next time. */
    Phrase lesson(String theme);

    /** The player's own slips, without those of autoplay. */
    default List<Drill> drillsOf(History<P, M> game, List<ReviewReport.Slip> slips) {
        List<Stamp> stamps = game.stampsFrom(0);
        return Drill.thinned(slips.stream()
                .filter(slip -> !stamps.get(slip.move() - 1).isCoachs())
                .map(slip -> new Drill(
                        slip.move(),
                        slip.theme(),
                        written(game.at(slip.move() - 1).position()),
                        slip.cost(),
                        slip.isAnswerable()))
                .toList());
    }
}
