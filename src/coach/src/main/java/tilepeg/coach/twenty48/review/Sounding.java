package tilepeg.coach.twenty48.review;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.search.Precision;
import tilepeg.coach.twenty48.search.Search;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;

/**
 * What the search finds of one move of a game. The rest of its verdict follows from that quickly.
 *
 * @param values of the legal moves, guarded
 * @param shallow the same at depth 1, and not guarded
 * @param expected the played move's value, not guarded
 * @param outcome that once its new tile is known, or the same if the search did not see that far
 */
public record Sounding(
        Map<Direction, Double> values,
        Map<Direction, Double> shallow,
        double expected,
        double outcome,
        boolean sawTheTile,
        Precision precision) {
    public static Sounding of(SeenMove step, Search search) {
        Board board = step.before();
        int depth = search.usualDepth(board);
        Map<Direction, Double> searched = search.values(board, depth, Deadline.NEVER);
        double expected = searched.getOrDefault(step.move(), 0.0);
        return new Sounding(
                search.guarded(board, searched),
                search.values(board, 1, Deadline.NEVER),
                expected,
                depth > 1 ? search.outcome(step, depth) : expected,
                depth > 1,
                search.precision());
    }

    static Sounding read(DataInput in) throws IOException {
        Map<Direction, Double> values = new EnumMap<>(Direction.class);
        Map<Direction, Double> shallow = new EnumMap<>(Direction.class);
        for (int left = in.readByte(); left > 0; left--) {
            Direction move = Direction.values()[in.readByte()];
            values.put(move, in.readDouble());
            shallow.put(move, in.readDouble());
        }
        return new Sounding(
                values, shallow, in.readDouble(), in.readDouble(), in.readBoolean(), Precision.values()[in.readByte()]);
    }

    void write(DataOutput out) throws IOException {
        out.writeByte(values.size());
        for (Map.Entry<Direction, Double> move : values.entrySet()) {
            out.writeByte(move.getKey().ordinal());
            out.writeDouble(move.getValue());
            out.writeDouble(shallow.getOrDefault(move.getKey(), 0.0));
        }
        out.writeDouble(expected);
        out.writeDouble(outcome);
        out.writeBoolean(sawTheTile);
        out.writeByte(precision.ordinal());
    }
}
