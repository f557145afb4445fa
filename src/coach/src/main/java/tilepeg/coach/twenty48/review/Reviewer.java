package tilepeg.coach.twenty48.review;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.coach.review.Review;
import tilepeg.coach.twenty48.danger.FalliblePlayer;
import tilepeg.coach.twenty48.danger.Level;
import tilepeg.coach.twenty48.perfect.Tables;
import tilepeg.coach.twenty48.search.Precision;
import tilepeg.coach.twenty48.search.Search;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.coach.twenty48.skills.Style;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Odds;

/**
 * Reviews games. Searches and playouts take nearly all the time, so what they find is stored, and the story is told from that
 * again. Both sources give what belongs to the thread that asks.
 */
public record Reviewer(
        Odds odds,
        Function<Board, Search> searches,
        Function<Level, Function<Board, FalliblePlayer>> players,
        ReviewStore store) {
    /** Raise it whenever a review would measure or tell anything otherwise, as it would with other weights. */
    public static final int VERSION = 8;

    private static final double GRADING_SHARE = 0.4;

    /**
     * A game of one move or more.
     *
     * @param isPlayers whether the player made the move with a number, and not autoplay
     * @param level that of the dangers, if it is not to be the game's own
     */
    public record Request(List<SeenMove> steps, IntPredicate isPlayers, Optional<Level> level) {}

    /** Unless the game's dangers are stored, its outline is handed over first. That is stored by itself, in case the rest is given up. */
    public Story review(Request game, Consumer<Story> outlined, DoubleConsumer progress) {
        long movesKey = keyOf(game.steps);

        try (WorkerPool workers = WorkerPool.ofAllCores()) {
            Story outline = outline(
                    game, grades(game.steps, movesKey, workers, share -> progress.accept(GRADING_SHARE * share)));
            List<MoveVerdict> verdicts = outline.grades().verdicts();
            // The style decides the teacher's plan, and so which rivals of a move are looked at.
            long surveyKey =
                    mixed(movesKey, outline.level() + " " + outline.style().kind());
            Optional<byte[]> stored = store.read(surveyKey);
            if (stored.isPresent()) {
                return Storyteller.tell(
                        outline, Survey.read(stored.get(), verdicts, players.apply(outline.level())), workers);
            }
            outlined.accept(outline);
            Survey survey = Survey.take(
                    verdicts,
                    players.apply(outline.level()),
                    workers,
                    share -> progress.accept(GRADING_SHARE + (1 - GRADING_SHARE) * share));
            Story story = Storyteller.tell(outline, survey, workers);
            store.write(surveyKey, survey.written());
            return story;
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
    }

    /** The level that some moves show. */
    public Level levelOf(List<SeenMove> steps) {
        try (WorkerPool workers = WorkerPool.ofAllCores()) {
            return MoveReview.levelOf(MoveReview.of(steps, odds, index -> sound(steps.get(index)), workers, share -> {})
                    .verdicts());
        }
    }

    private Sounding sound(SeenMove step) {
        return Sounding.of(step, searches.apply(step.before()));
    }

    private Review<MoveVerdict> grades(List<SeenMove> steps, long key, WorkerPool workers, DoubleConsumer progress) {
        Optional<byte[]> stored = store.read(key);
        if (stored.isPresent()) {
            return MoveReview.of(steps, odds, new Soundings(ByteBuffer.wrap(stored.get()))::get, workers, progress);
        }
        Soundings soundings = Soundings.withRoomFor(steps.size());
        Review<MoveVerdict> grades =
                MoveReview.of(steps, odds, index -> soundings.keep(index, sound(steps.get(index))), workers, progress);
        store.write(key, soundings.packed().array());
        return grades;
    }

    private static Story outline(Request game, Review<MoveVerdict> grades) {
        Style style = MoveReview.styleOf(grades.verdicts(), game.isPlayers);
        return Story.outline(
                style.kind() == Style.Kind.AIMLESS ? MoveReview.under(Plan.FIRST, grades) : grades,
                style,
                game.level.orElseGet(() -> MoveReview.levelOf(grades.verdicts())));
    }

    /** A hash of all that the soundings depend on. That includes whether a small board's table could be made. */
    private long keyOf(List<SeenMove> steps) {
        Board start = steps.get(0).before();
        boolean isSolved =
                Tables.canSolve(start.size()) && searches.apply(start).precision() == Precision.EXACT;
        long key = mixed(0, VERSION + " " + odds + isSolved + start);
        for (SeenMove step : steps) {
            key = mixed(mixed(key, step.after().hashCode()), step.move().ordinal());
        }
        return key;
    }

    private static long mixed(long key, String part) {
        return part.chars().asLongStream().reduce(key, (sum, letter) -> mixed(sum, (int) letter));
    }

    private static long mixed(long key, int part) {
        return SplitMix64.forStep(key, part).nextLong();
    }
}
