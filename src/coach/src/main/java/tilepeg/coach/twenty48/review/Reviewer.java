package tilepeg.coach.twenty48.review;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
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
    /** Raise it whenever a review would measure or tell anything otherwise. */
    public static final int VERSION = 7;

    private static final double GRADING_SHARE = 0.4;

    /**
     * A game of one move or more.
     *
     * @param isPlayers whether the player made the move with a number, and not autoplay
     * @param level that of the dangers, if it is not to be the game's own
     */
    public record Request(List<SeenMove> steps, IntPredicate isPlayers, Optional<Level> level) {}

    /** Unless the game's review is stored, its outline is handed over first. */
    public Story review(Request game, Consumer<Story> outlined, DoubleConsumer progress) {
        long key = keyOf(game);
        try (WorkerPool workers = WorkerPool.ofAllCores()) {
            Optional<byte[]> stored = store.read(key);
            if (stored.isPresent()) {
                return retell(game, stored.get(), workers, progress);
            }
            byte[] sounded = new byte[Soundings.bytesFor(game.steps.size())];
            Soundings soundings = new Soundings(ByteBuffer.wrap(sounded));
            Story outline = outline(
                    game,
                    index -> soundings.keep(index, sound(game.steps.get(index))),
                    workers,
                    share -> progress.accept(GRADING_SHARE * share));
            outlined.accept(outline);
            Survey survey = Survey.take(
                    outline.grades().verdicts(),
                    players.apply(outline.level()),
                    workers,
                    share -> progress.accept(GRADING_SHARE + (1 - GRADING_SHARE) * share));
            Story story = Storyteller.tell(outline, survey, workers);
            ByteArrayOutputStream surveyed = new ByteArrayOutputStream();
            survey.write(new DataOutputStream(surveyed));
            store.write(key, sounded, surveyed.toByteArray());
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

    private Story outline(Request game, IntFunction<Sounding> soundings, WorkerPool workers, DoubleConsumer progress) {
        Review<MoveVerdict> grades = MoveReview.of(game.steps, odds, soundings, workers, progress);
        Style style = MoveReview.styleOf(grades.verdicts(), game.isPlayers);
        return Story.outline(
                style.kind() == Style.Kind.AIMLESS ? MoveReview.under(Plan.FIRST, grades) : grades,
                style,
                game.level.orElseGet(() -> MoveReview.levelOf(grades.verdicts())));
    }

    private Story retell(Request game, byte[] stored, WorkerPool workers, DoubleConsumer progress) throws IOException {
        Story outline = outline(game, new Soundings(ByteBuffer.wrap(stored))::get, workers, progress);
        DataInput surveyed = new DataInputStream(new ByteArrayInputStream(stored));
        surveyed.skipBytes(Soundings.bytesFor(game.steps.size()));
        return Storyteller.tell(
                outline, Survey.read(surveyed, outline.grades().verdicts(), players.apply(outline.level())), workers);
    }

    /** A hash of all that a review depends on. That includes whether a small board's table could be made. */
    private long keyOf(Request game) {
        Board start = game.steps.get(0).before();
        boolean isSolved =
                Tables.canSolve(start.size()) && searches.apply(start).precision() == Precision.EXACT;
        long key = 0;
        for (int part :
                (VERSION + " " + odds + game.level + isSolved + start).chars().toArray()) {
            key = mixed(key, part);
        }
        for (int index = 0; index < game.steps.size(); index++) {
            SeenMove step = game.steps.get(index);
            key = mixed(
                    mixed(key, step.after().hashCode()),
                    2 * step.move().ordinal() + (game.isPlayers.test(index + 1) ? 1 : 0));
        }
        return key;
    }

    private static long mixed(long key, int part) {
        return SplitMix64.forStep(key, part).nextLong();
    }
}
