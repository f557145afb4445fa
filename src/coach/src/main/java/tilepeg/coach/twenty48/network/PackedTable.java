package tilepeg.coach.twenty48.network;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.List;

/** One table of a weights file, which unpacks itself into the blocks of a {@link Network}. */
final class PackedTable {
    static final int PARTS = 4;
    static final int BLOCKS = Tuples.TABLE_SIZE / Network.BLOCK_WEIGHTS;

    private static final int PIECE_BLOCKS = 1 << 10;
    private static final int WORDS = Network.BLOCK_WEIGHTS / Long.SIZE;

    private final int table;
    private final ShortBuffer small;
    private final PackedPart highBytes;
    private final PackedPart lowBytes;

    /** A bit for each large weight that is present. */
    private final LongBuffer present;

    /** Every bit of a block's number that has a say in its small weights. */
    private final int decidingBits;

    PackedTable(int table, List<PackedPart> parts) {
        this.table = table;
        small = ByteBuffer.wrap(parts.get(0).whole(SmallTuples.TABLE_SIZE * Short.BYTES))
                .asShortBuffer();
        present = ByteBuffer.wrap(parts.get(1).whole(Tuples.TABLE_SIZE / Byte.SIZE))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asLongBuffer();
        highBytes = parts.get(2);
        lowBytes = parts.get(3);
        decidingBits = SmallTuples.decidingBits(table) >>> Network.BLOCK_BITS;
    }

    /** How many weights it unpacks to: the blocks of small weights alone, and then those that have large ones added. */
    int size() {
        int blocks = 1 << Integer.bitCount(decidingBits);
        for (int block = 0; block < BLOCKS; block++) {
            blocks += count(block) == 0 ? 0 : 1;
        }
        return blocks * Network.BLOCK_WEIGHTS;
    }

    /** Fills {@link #size} weights from the given one, and this table's part of the shifts. */
    void unpack(int[] shifts, short[] weights, int from) {
        int free = shareSmall(shifts, weights, from);
        byte[] high = new byte[PIECE_BLOCKS * Network.BLOCK_WEIGHTS];
        byte[] low = new byte[high.length];
        for (int first = 0; first < BLOCKS; first += PIECE_BLOCKS) {
            int count = 0;
            for (int block = first; block < first + PIECE_BLOCKS; block++) {
                count += count(block);
            }
            highBytes.next(high, count);
            lowBytes.next(low, count);
            for (int block = first, next = 0; block < first + PIECE_BLOCKS; block++) {
                if (count(block) != 0) {
                    int shared = firstIndex(block) + shifts[table * BLOCKS + block];
                    System.arraycopy(weights, shared, weights, free, Network.BLOCK_WEIGHTS);
                    for (int word = 0; word < WORDS; word++) {
                        next = addLarge(
                                present.get(block * WORDS + word), weights, free + word * Long.SIZE, high, low, next);
                    }
                    shifts[table * BLOCKS + block] = free - firstIndex(block);
                    free += Network.BLOCK_WEIGHTS;
                }
            }
        }
        highBytes.finish();
        lowBytes.finish();
    }

    /** Points every block at its small weights, and returns the first place after them. */
    private int shareSmall(int[] shifts, short[] weights, int from) {
        int free = from;
        for (int block = 0; block < BLOCKS; block++) {
            int original = block & decidingBits;
            int place = original < block ? firstIndex(original) + shifts[table * BLOCKS + original] : free;
            shifts[table * BLOCKS + block] = place - firstIndex(block);
            for (int at = 0; original == block && at < Network.BLOCK_WEIGHTS; at++) {
                weights[free++] = small.get(SmallTuples.within(table, firstIndex(block) + at) % SmallTuples.TABLE_SIZE);
            }
        }
        return free;
    }

    /** How many large weights a block has. */
    private int count(int block) {
        int count = 0;
        for (int word = 0; word < WORDS; word++) {
            count += Long.bitCount(present.get(block * WORDS + word));
        }
        return count;
    }

    private int firstIndex(int block) {
        return table * Tuples.TABLE_SIZE + block * Network.BLOCK_WEIGHTS;
    }

    /** Adds a weight for each bit of a word, and returns the place of the first weight that is left. */
    private static int addLarge(long present, short[] weights, int first, byte[] high, byte[] low, int from) {
        int next = from;
        for (long rest = present; rest != 0; rest = Bitboard.withoutLowestBit(rest), next++) {
            int weight = (high[next] << Byte.SIZE) | Byte.toUnsignedInt(low[next]);
            weights[first + Long.numberOfTrailingZeros(rest)] += (short) weight;
        }
        return next;
    }
}
