package tilepeg.coach.twenty48.network;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.List;

/** One table of a weights file, which unpacks itself into its {@link Places}. */
record PackedTable(int table, PackedPart small, PackedPart present, PackedPart highBytes, PackedPart lowBytes) {
    static final int PARTS = 4;

    private static final int PIECE_WEIGHTS = 1 << 16;
    private static final int PIECE_WORDS = PIECE_WEIGHTS / Long.SIZE;

    PackedTable(int table, List<PackedPart> parts) {
        this(table, parts.get(0), parts.get(1), parts.get(2), parts.get(3));
    }

    void unpack(short[] weights) {
        spreadSmall(weights);
        byte[] bits = new byte[PIECE_WEIGHTS / Byte.SIZE];
        LongBuffer words = ByteBuffer.wrap(bits).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
        int[] places = new int[PIECE_WEIGHTS];
        byte[] high = new byte[PIECE_WEIGHTS];
        byte[] low = new byte[PIECE_WEIGHTS];
        for (int first = 0; first < Tuples.TABLE_SIZE; first += PIECE_WEIGHTS) {
            present.next(bits, bits.length);
            int count = listPresent(words, first, places);
            highBytes.next(high, count);
            lowBytes.next(low, count);
            addLarge(places, count, high, low, weights);
        }
        List.of(present, highBytes, lowBytes).forEach(PackedPart::finish);
    }

    /** Gives every place its small weight. A line's last two cells have no say in that, nor have a box's third and sixth. */
    private void spreadSmall(short[] weights) {
        ShortBuffer values = ByteBuffer.wrap(small.whole(SmallTuples.TABLE_SIZE * Short.BYTES))
                .asShortBuffer();
        for (int four = 0; four < Places.PAIRS * Places.PAIRS; four++) {
            if (table < Tuples.OUTER_BOX) {
                fill(weights, four * Places.PAIRS, Places.PAIRS, smallAt(values, four * Places.PAIRS));
            } else {
                int first = Places.BASE * (four / Places.PAIRS * Places.TRIPLES + four % Places.PAIRS);
                short value = smallAt(values, first);
                for (int third = 0; third < Places.BASE; third++) {
                    fill(weights, first + third * Places.TRIPLES, Places.BASE, value);
                }
            }
        }
    }

    private short smallAt(ShortBuffer values, int number) {
        return values.get(SmallTuples.within(table, Places.indexOf(number)) % SmallTuples.TABLE_SIZE);
    }

    /** So many numbers from one on, as far as they lie in the triangle where there is one. */
    private void fill(short[] weights, int number, int count, short value) {
        int inside = table == Tuples.INNER_BOX ? number / Places.TRIPLES - number % Places.TRIPLES + 1 : count;
        if (inside > 0) {
            int place = Places.ofNumber(table, number);
            Arrays.fill(weights, place, place + Math.min(count, inside), value);
        }
    }

    private int listPresent(LongBuffer words, int first, int[] places) {
        int count = 0;
        for (int word = 0; word < PIECE_WORDS; word++) {
            for (long rest = words.get(word); rest != 0; rest = Bitboard.withoutLowestBit(rest)) {
                places[count++] = Places.ofIndex(table, first + word * Long.SIZE + Long.numberOfTrailingZeros(rest));
            }
        }
        return count;
    }

    private static void addLarge(int[] places, int count, byte[] high, byte[] low, short[] weights) {
        for (int at = 0; at < count; at++) {
            if (places[at] != Places.NONE) {
                weights[places[at]] += (short) ((high[at] << Byte.SIZE) | Byte.toUnsignedInt(low[at]));
            }
        }
    }
}
