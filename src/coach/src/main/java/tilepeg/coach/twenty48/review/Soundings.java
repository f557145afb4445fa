package tilepeg.coach.twenty48.review;

import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import tilepeg.coach.twenty48.search.Precision;
import tilepeg.engine.twenty48.Direction;

/** The soundings of a whole game, packed as they are stored. As objects they would take half of a long review's memory. */
record Soundings(ByteBuffer packed) {
    private static final int BYTES_EACH = (2 * Direction.values().length + 2) * Double.BYTES + 2;

    static Soundings withRoomFor(int moves) {
        return new Soundings(ByteBuffer.allocate(moves * BYTES_EACH));
    }

    /** Threads may keep different moves at once. */
    Sounding keep(int index, Sounding sounding) {
        ByteBuffer out = entry(index);
        for (Map<Direction, Double> values : List.of(sounding.values(), sounding.shallow())) {
            for (Direction move : Direction.values()) {
                out.putDouble(values.getOrDefault(move, Double.NaN));
            }
        }
        out.putDouble(sounding.expected()).putDouble(sounding.outcome());
        out.put((byte) (sounding.sawTheTile() ? 1 : 0))
                .put((byte) sounding.precision().ordinal());
        return sounding;
    }

    Sounding get(int index) {
        ByteBuffer in = entry(index);
        return new Sounding(
                values(in), values(in), in.getDouble(), in.getDouble(), in.get() == 1, Precision.values()[in.get()]);
    }

    private ByteBuffer entry(int index) {
        return packed.slice(index * BYTES_EACH, BYTES_EACH);
    }

    private static Map<Direction, Double> values(ByteBuffer in) {
        Map<Direction, Double> values = new EnumMap<>(Direction.class);
        for (Direction move : Direction.values()) {
            values.put(move, in.getDouble());
        }
        values.values().removeIf(value -> value.isNaN());
        return values;
    }
}
