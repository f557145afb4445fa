package tilepeg.coach.twenty48.network;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.stream.IntStream;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.engine.game.BadInputException;

/**
 * Reads a weights file. After a mark, one {@link PackedPart} holds the baseline as floats. Then each table has four: the
 * small table as shorts; a bit for each large weight that is present; those weights' high bytes; and their low bytes.
 */
public final class WeightsReader {
    public static final long MARK = 0x5450_5754_0000_0002L;

    private static final int PARTS_PER_TABLE = 4;
    private static final int BLOCK_WEIGHTS = 1 << Tuples.PLANE_BITS;
    private static final int PIECE_WEIGHTS = 1 << 18;

    private WeightsReader() {}

    /**
     * The network, with each small table added into its large one.
     *
     * @throws BadInputException if this is no whole weights file
     */
    static Network read(InputStream file) throws IOException {
        List<PackedPart> parts = WeightsFile.parts(file, MARK, 1 + Tuples.TABLES * PARTS_PER_TABLE);
        short[] weights = new short[Tuples.WEIGHTS];
        try (WorkerPool workers =
                new WorkerPool(Math.min(Tuples.TABLES, Runtime.getRuntime().availableProcessors()))) {
            workers.share(
                    Tuples.TABLES,
                    (worker, table) -> unpack(
                            parts.subList(1 + table * PARTS_PER_TABLE, 1 + (table + 1) * PARTS_PER_TABLE),
                            weights,
                            table));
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
        spreadSmall(
                ByteBuffer.wrap(parts.get(0).whole(SmallTuples.TABLE_SIZE * Short.BYTES))
                        .asShortBuffer(),
                weights,
                table);
        byte[] bits = new byte[PIECE_WEIGHTS / Byte.SIZE];
        long[] present = new long[PIECE_WEIGHTS / Long.SIZE];
        byte[] high = new byte[PIECE_WEIGHTS];
        byte[] low = new byte[PIECE_WEIGHTS];
        for (int first = table * Tuples.TABLE_SIZE; first < (table + 1) * Tuples.TABLE_SIZE; first += PIECE_WEIGHTS) {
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
                next = addPresent(present[word], weights, first + word * Long.SIZE, high, low, next);
            }
        }
        parts.subList(1, PARTS_PER_TABLE).forEach(PackedPart::finish);
    }

    /** Fills a large table with its small weights. Most of its blocks repeat another, and copying them is much faster. */
    private static void spreadSmall(ShortBuffer small, short[] weights, int table) {
        int first = table * Tuples.TABLE_SIZE;
        for (int block = 0; block < Tuples.TABLE_SIZE; block += BLOCK_WEIGHTS) {
            int original = SmallTuples.decidingBits(table, block);
            if (original < block) {
                System.arraycopy(weights, first + original, weights, first + block, BLOCK_WEIGHTS);
            } else {
                for (int index = block; index < block + BLOCK_WEIGHTS; index++) {
                    weights[first + index] = small.get(SmallTuples.within(table, index) % SmallTuples.TABLE_SIZE);
                }
            }
        }
    }

    /** Adds a weight for each bit of a word, and returns the place of the first weight that is left. */
    private static int addPresent(long present, short[] weights, int first, byte[] high, byte[] low, int from) {
        int next = from;
        for (long rest = present; rest != 0; rest = Bitboard.withoutLowestBit(rest), next++) {
            int weight = (high[next] << Byte.SIZE) | Byte.toUnsignedInt(low[next]);
            weights[first + Long.numberOfTrailingZeros(rest)] += (short) weight;
        }
        return next;
    }
}
