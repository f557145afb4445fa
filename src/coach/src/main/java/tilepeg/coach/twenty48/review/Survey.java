package tilepeg.coach.twenty48.review;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.coach.twenty48.danger.Danger;
import tilepeg.coach.twenty48.danger.Dangers;
import tilepeg.coach.twenty48.danger.FalliblePlayer;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;

/** The danger of every move of a game: its first {@link FirstLooks}, and the closer looks that take their place. */
public final class Survey {
    private final List<MoveVerdict> verdicts;
    private final Function<Board, FalliblePlayer> players;
    private final FirstLooks readings;
    private final double[] dangers;

    /** By the number of the move. A stored one counts only once it is asked for, so that a story comes out the same again. */
    private final Map<Integer, Dangers> closeLooks = new TreeMap<>();

    private Survey(
            List<MoveVerdict> verdicts,
            Function<Board, FalliblePlayer> players,
            FirstLooks readings,
            double[] dangers) {
        this.verdicts = verdicts;
        this.players = players;
        this.readings = readings;
        this.dangers = dangers.clone();
    }

    /** The source gives a player of the level that belongs to the thread that asks. */
    static Survey take(
            List<MoveVerdict> verdicts,
            Function<Board, FalliblePlayer> players,
            WorkerPool workers,
            DoubleConsumer progress) {
        FirstLooks readings = FirstLooks.take(verdicts, players, workers, progress);
        return new Survey(verdicts, players, readings, readings.dangers);
    }

    static Survey read(byte[] written, List<MoveVerdict> verdicts, Function<Board, FalliblePlayer> players)
            throws IOException {
        DataInput in = new DataInputStream(new ByteArrayInputStream(written));
        FirstLooks readings = FirstLooks.read(in, verdicts.size());
        Survey survey = new Survey(verdicts, players, readings, readings.dangers);
        for (int looks = in.readInt(); looks > 0; looks--) {
            Map<Direction, Danger> moves = new EnumMap<>(Direction.class);
            survey.closeLooks.put(in.readInt(), new Dangers(moves));
            for (int left = in.readByte(); left > 0; left--) {
                moves.put(Direction.values()[in.readByte()], new Danger(in.readDouble(), in.readInt(), List.of()));
            }
        }
        return survey;
    }

    byte[] written() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutput out = new DataOutputStream(bytes);
        readings.write(out);
        out.writeInt(closeLooks.size());
        for (Map.Entry<Integer, Dangers> look : closeLooks.entrySet()) {
            out.writeInt(look.getKey());
            out.writeByte(look.getValue().moves().size());
            for (Map.Entry<Direction, Danger> move : look.getValue().moves().entrySet()) {
                out.writeByte(move.getKey().ordinal());
                out.writeDouble(move.getValue().chance());
                out.writeInt(move.getValue().playouts());
            }
        }
        return bytes.toByteArray();
    }

    /** One that may be corrected further, and leaves this one as it is. */
    Survey copy() {
        Survey copy = new Survey(verdicts, players, readings, dangers);
        copy.closeLooks.putAll(closeLooks);
        return copy;
    }

    Function<Board, FalliblePlayer> players() {
        return players;
    }

    /** Of the move with a number from 1. One that was not measured counts as safe. */
    double danger(int number) {
        return Double.isNaN(dangers[number - 1]) ? 0 : dangers[number - 1];
    }

    double gap(int number) {
        return readings.gaps[number - 1];
    }

    /** A close look at a move and its rivals, whose figure takes the place of the first. */
    Dangers lookClosely(int number, Supplier<Dangers> look) {
        Dangers close = closeLooks.computeIfAbsent(number, unused -> look.get());
        dangers[number - 1] = close.of(verdicts.get(number - 1).played()).chance();
        return close;
    }

    List<OptionalDouble> dangers() {
        return DoubleStream.of(dangers)
                .mapToObj(danger -> Double.isNaN(danger) ? OptionalDouble.empty() : OptionalDouble.of(danger))
                .toList();
    }

    Optional<Luck> luck() {
        if (Story.areExact(verdicts)) {
            return Luck.of(
                    -verdicts.stream().mapToDouble(MoveVerdict::tileGain).sum(),
                    verdicts.stream()
                            .mapToDouble(verdict -> Math.pow(verdict.tileGain(), 2))
                            .sum());
        }
        return readings.luck();
    }
}
