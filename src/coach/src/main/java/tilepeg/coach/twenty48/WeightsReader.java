package tilepeg.coach.twenty48;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import tilepeg.coach.review.Crew;
import tilepeg.engine.game.BadInputException;

/**
 * Reads a weights file. After a mark, one part holds the baseline as floats. Then each table has four parts: the small
 * table as shorts; a bit for each large weight that is present; those weights' high bytes; and their low bytes. A part
 * is its length, its packed length, and its bytes in zlib format, whose checksum shows any damage.
 */
final class WeightsReader {
    static final long MARK = 0x5450_5754_0000_0002L;

    private static final int PARTS = 4;
    private static final int BLOCK = 1 << Tuples.PLANE_BITS;

    private record Part(int length, byte[] packed) {}

    private WeightsReader() {}

    /**
     * The network, with each small table added into its large one.
     *
     * @throws BadInputException if this is no whole weights file
     */
    static Network read(InputStream file) throws IOException {
        List<Part> parts = new ArrayList<>();
        try {
            DataInputStream in = new DataInputStream(file);
            if (in.readLong() != MARK) {
                throw new BadInputException("it is not a weights file of this version");
            }
            while (parts.size() < 1 + Tuples.TABLES * PARTS) {
                int length = length(in);
                byte[] packed = new byte[length(in)];
                in.readFully(packed);
                parts.add(new Part(length, packed));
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

    private static float[] baseline(Part part) {
        float[] baseline = new float[Baseline.SIZE];
        if (part.length != baseline.length * Float.BYTES) {
            throw damaged();
        }
        ByteBuffer.wrap(inflate(part)).asFloatBuffer().get(baseline);
        if (!IntStream.range(0, baseline.length).allMatch(slot -> Float.isFinite(baseline[slot]))) {
            throw damaged();
        }
        return baseline;
    }

    private static int length(DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > Tuples.TABLE_SIZE + SmallTuples.TABLE_SIZE) {
            throw damaged();
        }
        return length;
    }

    private static void unpack(List<Part> parts, short[] weights, int table) {
        ShortBuffer small = ByteBuffer.wrap(inflate(parts.get(0))).asShortBuffer();
        LongBuffer bits = ByteBuffer.wrap(inflate(parts.get(1)))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asLongBuffer();
        byte[] high = inflate(parts.get(2));
        byte[] low = inflate(parts.get(3));
        long[] present = new long[bits.remaining()];
        bits.get(present);
        if (small.remaining() != SmallTuples.TABLE_SIZE
                || present.length != Tuples.TABLE_SIZE / Long.SIZE
                || high.length != low.length
                || BitSet.valueOf(present).cardinality() != low.length) {
            throw damaged();
        }
        spread(small, weights, table);
        int next = 0;
        for (int word = 0; word < present.length; word++) {
            next = add(present[word], weights, table * Tuples.TABLE_SIZE + word * Long.SIZE, high, low, next);
        }
    }

    /** Fills a large table with its small weights. Most of its blocks repeat another, and copying them is much faster. */
    private static void spread(ShortBuffer small, short[] weights, int table) {
        int first = table * Tuples.TABLE_SIZE;
        Map<Integer, Integer> originals = new HashMap<>();
        for (int block = 0; block < Tuples.TABLE_SIZE; block += BLOCK) {
            Integer original = originals.putIfAbsent(SmallTuples.part(table, block), block);
            if (original != null) {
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

    private static byte[] inflate(Part part) {
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(part.packed);
            byte[] bytes = new byte[part.length];
            // The second call reaches the checksum, and must find nothing more.
            if (inflater.inflate(bytes) != bytes.length || inflater.inflate(new byte[1]) != 0 || !inflater.finished()) {
                throw damaged();
            }
            return bytes;
        } catch (DataFormatException failure) {
            throw damaged();
        } finally {
            inflater.end();
        }
    }

    private static BadInputException damaged() {
        return new BadInputException("it is damaged");
    }
}
