package tilepeg.coach.twenty48.review;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.coach.twenty48.danger.Danger;
import tilepeg.coach.twenty48.danger.FalliblePlayer;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Size;

/**
 * What playouts first show of every move of a game. Most go where the search's value dips, or there are signs of trouble.
 */
final class FirstLooks {
    /** A move that gives up this share of the value is looked at, whatever a glance would say. */
    private static final double DIP = 0.03;

    private static final double ALARMING_GLANCE = 0.08;

    /** A task is so many moves in a row, so that each can learn from the one before. */
    private static final int STRETCH = 25;

    /** So many moves at the end are all looked at, since the turn is sought there. */
    private static final int ENDING = 80;

    /** A calm board's danger stands for up to so many more moves, while they and their tiles together cost less than a share of the value. */
    private static final int MOST_CARRIED = 4;

    private static final double MOST_DRIFT = 0.015;

    /** Not a number where it was not measured. */
    final double[] dangers;

    /** How much safer the search's best move looked, where the search found it clearly better. */
    final float[] gaps;

    private final float[] tileEffects;
    private final float[] tileVariances;

    private FirstLooks(int moves) {
        dangers = new double[moves];
        gaps = new float[moves];
        tileEffects = new float[moves];
        tileVariances = new float[moves];
    }

    static FirstLooks take(
            List<MoveVerdict> verdicts,
            Function<Board, FalliblePlayer> players,
            WorkerPool workers,
            DoubleConsumer progress) {
        FirstLooks readings = new FirstLooks(verdicts.size());
        workers.share((verdicts.size() + STRETCH - 1) / STRETCH, (worker, stretch) -> {
            int end = Math.min(verdicts.size(), (stretch + 1) * STRETCH);
            readings.measure(verdicts.subList(stretch * STRETCH, end), players);
            progress.accept(end / (double) verdicts.size());
        });
        return readings;
    }

    static FirstLooks read(DataInput in, int moves) throws IOException {
        FirstLooks readings = new FirstLooks(moves);
        for (int index = 0; index < moves; index++) {
            readings.dangers[index] = in.readDouble();
            readings.gaps[index] = in.readFloat();
            readings.tileEffects[index] = in.readFloat();
            readings.tileVariances[index] = in.readFloat();
        }
        return readings;
    }

    void write(DataOutput out) throws IOException {
        for (int index = 0; index < dangers.length; index++) {
            out.writeDouble(dangers[index]);
            out.writeFloat(gaps[index]);
            out.writeFloat(tileEffects[index]);
            out.writeFloat(tileVariances[index]);
        }
    }

    /** Which moves count never depends on the tile that came, so under fair dice the effects average to nothing. */
    Optional<Luck> luck() {
        return Luck.of(sum(tileEffects), sum(tileVariances));
    }

    private void measure(List<MoveVerdict> stretch, Function<Board, FalliblePlayer> players) {
        double before = Double.NaN;
        int carried = 0;
        double drift = 0;
        for (MoveVerdict verdict : stretch) {
            int index = verdict.number() - 1;
            Board board = verdict.step().before();
            boolean matters = verdict.loss() >= DIP || index >= dangers.length - ENDING;
            drift += verdict.loss();
            if (isTooRoomy(board)) {
                dangers[index] = Double.NaN;
            } else if (before < Story.CALM && !matters && carried < MOST_CARRIED && drift < MOST_DRIFT) {
                dangers[index] = before;
                carried++;
            } else {
                measure(verdict, players.apply(board), matters || before >= Story.CALM);
                carried = 0;
                drift = 0;
            }
            before = dangers[index];
            drift -= Math.min(0, verdict.luck());
        }
    }

    private void measure(MoveVerdict verdict, FalliblePlayer player, boolean isWorthALook) {
        int index = verdict.number() - 1;
        Board board = verdict.step().before();
        if (!isWorthALook) {
            dangers[index] = Danger.of(board, verdict.played(), player, Danger.Look.GLANCE)
                    .chance();
            if (dangers[index] < ALARMING_GLANCE) {
                return;
            }
        }
        Danger played = Danger.of(board, verdict.played(), player, Danger.Look.SURVEY);
        dangers[index] = played.chance();
        tileEffects[index] = (float) played.effectOf(verdict.step().after());
        tileVariances[index] = (float) played.varianceOfTiles();
        if (played.chance() >= Story.CALM && !verdict.grade().isSound()) {
            gaps[index] = (float) (played.chance()
                    - Danger.of(board, verdict.best(), player, Danger.Look.SURVEY)
                            .chance());
        }
    }

    private static boolean isTooRoomy(Board board) {
        return board.size().cells() > Size.CLASSIC.cells()
                && board.emptyCells() > Math.sqrt(board.size().cells());
    }

    private static double sum(float[] values) {
        return IntStream.range(0, values.length)
                .mapToDouble(index -> values[index])
                .sum();
    }
}
