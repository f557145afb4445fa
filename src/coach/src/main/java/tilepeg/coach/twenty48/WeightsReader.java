package tilepeg.coach.twenty48;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tilepeg.coach.review.Crew;
import tilepeg.engine.game.BadInputException;

/**
 * Reads a weights file. After a mark, one {@link PackedPart} holds the baseline as floats. Then each table has four: the
 * small table as shorts; a bit for each large weight that is present; those weights' high bytes; and their low bytes.
 */
final class WeightsReader {
    static final long MARK = 0x5450_5754_0000_0002L;

    private static final int PARTS = 4;
    private static final int BLOCK = 1 << Tuples.PLANE_BITS;
    private static final int PIECE = 1 << 18;

    private WeightsReader() {}

    /**
     * The network, with each small table added into its large one.
     *
     * @throws BadInputException if this is no whole weights file
     */
    static Network read(InputStream file) throws IOException {
        List<PackedPart> parts = new ArrayList<>();
        try {
            DataInputStream in = new DataInputStream(file);
            if (in.readLong() != MARK) {
                throw new BadInputException("it is not a weights file of this version");
            }
            while (parts.size() < 1 + Tuples.TABLES * PARTS) {
                parts.add(new PackedPart(in));
            }
        } catch (EOFException cut) {
            throw new BadInputException("it is cut short");
        }
        short[] weights = new short[Tuples.WEIGHTS];
        try (Crew crew = new Crew(Math.min(Tuples.TABLES, Runtime.getRuntime().availableProcessors()))) {
            crew.share(
                    Tuples.TABLES,
                    (member, table) ->
                            unpack(parts.subList(1 + table * PARTS, 1 + (table + 1) * PARTS), weights, table));
        }
        return new Network(baseline(parts.get(0)), weights);
    }

    private static float[] baseline(PackedPart part) {
        float[] baseline = new float[Baseline.SIZE];
        ByteBuffer.wrap(part.whole(baseline.length * Float.BYTES))
                .asFloatBuffer()
                .get(baseline);
        if (!IntStream.range(0, baseline.length).allMatch(slot -> Float.isFinite(baseline[slot]))) {
            throw PackedPart.damaged();
        }
        return baseline;
    }

    private static void unpack(List<PackedPart> parts, short[] weights, int table) {
        spread(
                ByteBuffer.wrap(parts.get(0).whole(SmallTuples.TABLE_SIZE * Short.BYTES))
                        .asShortBuffer(),
                weights,
                table);
        byte[] bits = new byte[PIECE / Byte.SIZE];
        long[] present = new long[PIECE / Long.SIZE];
        byte[] high = new byte[PIECE];
        byte[] low = new byte[PIECE];
        for (int first = table * Tuples.TABLE_SIZE; first < (table + 1) * Tuples.TABLE_SIZE; first += PIECE) {
            parts.get(1).next(bits, bits.length);
            ByteBuffer.wrap(bits).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().get(present);
            int count = 0;
            for (long word : present) {
                count += Long.bitCount(word);
            }
            parts.get(2).next(high, count);
            parts.get(3).next(low, count);
            int next = 0;
            for (int word = 0; word < present.length; word++) {
                next = add(present[word], weights, first + word * Long.SIZE, high, low, next);
            }
        }
        parts.subList(1, PARTS).forEach(PackedPart::finish);
    }

    /** Fills a large table with its small weights. Most of its blocks repeat another, and copying them is much faster. */
    private static void spread(ShortBuffer small, short[] weights, int table) {
        int first = table * Tuples.TABLE_SIZE;
        for (int block = 0; block < Tuples.TABLE_SIZE; block += BLOCK) {
            int original = SmallTuples.part(table, block);
            if (original < block) {
                System.arraycopy(weights, first + original, weights, first + block, BLOCK);
            } else {
                for (int index = block; index < block + BLOCK; index++) {
                    weights[first + index] = small.get(SmallTuples.within(table, index) % SmallTuples.TABLE_SIZE);
                }
            }
        }
    }

    private static int add(long present, short[] weights, int first, byte[] high, byte[] low, int from) {
        int next = from;
        for (long rest = present; rest != 0; rest &= rest - 1, next++) {
            weights[first + Long.numberOfTrailingZeros(rest)] += (short) (high[next] << Byte.SIZE | low[next] & 0xFF);
        }
        return next;
    }
}
