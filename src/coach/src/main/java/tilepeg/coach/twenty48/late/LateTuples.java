package tilepeg.coach.twenty48.late;

import java.util.stream.IntStream;
import java.util.stream.LongStream;
import tilepeg.coach.twenty48.network.Baseline;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.game.SplitMix64;

/**
 * The shape of the late network. Each group of cells is hashed to a slot, since few of the ways to fill it ever occur. The lines and
 * the 2×2 boxes see the tiles as they are. The larger boxes see every tile from 512 up as a wall, and know where all the walls stand, so
 * one endgame serves every board with that room. The widest groups have a table of their own, after the first.
 */
public final class LateTuples {
    private static final int SLOT_BITS = 24;

    public static final int FIRST_SLOTS = 1 << SLOT_BITS;
    public static final int SLOTS = FIRST_SLOTS + FIRST_SLOTS / 2;

    private static final long[] PLAIN = boxes(1, 4, 4, 1, 2, 2);
    private static final long[] WALLED = boxes(2, 3, 3, 2, 2, 4, 4, 2);
    private static final int WHOLE_BOARD = 4;
    private static final long[] WIDE = boxes(3, 3, 4, 4);

    /** The walled board without the tiles below each of these powers of two. */
    private static final int[] WIDE_VIEWS = {3, 4};

    /** How many weights make up one board's value. */
    public static final int LOOKUPS = PLAIN.length + WALLED.length + WHOLE_BOARD + WIDE.length + WIDE_VIEWS.length;

    static final int WALL = 9;

    private static final int LARGE = 7;
    private static final int MIDDLING = 5;
    private static final int CELL = 0xF;
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;
    private static final long[] SALTS =
            LongStream.generate(new SplitMix64(5)::nextLong).limit(LOOKUPS).toArray();

    private LateTuples() {}

    /** Writes the slots of an upright board's weights. */
    public static void list(long board, int[] slots, int from) {
        long walls = Bitboard.atLeast(board, WALL) * CELL;
        long walled = board | walls;
        long spread = walls * MULTIPLIER;
        long room = spread ^ (spread >>> Integer.SIZE);
        int at = 0;
        for (long cells : PLAIN) {
            slots[from + at] = slot(board & cells, at++);
        }
        for (long cells : WALLED) {
            slots[from + at] = slot((walled & cells) + room, at++);
        }
        // Three views of the whole board, which leave out ever fewer small tiles, and its clock.
        slots[from + at] = slot(board & walls, at++);
        slots[from + at] = slot(board & (Bitboard.atLeast(board, LARGE) * CELL), at++);
        slots[from + at] = slot(walled & (Bitboard.atLeast(board, MIDDLING) * CELL), at++);
        slots[from + at] = slot(Baseline.slot(board), at++);
        for (long cells : WIDE) {
            slots[from + at] = wideSlot((walled & cells) + room, at++);
        }
        for (int least : WIDE_VIEWS) {
            slots[from + at] = wideSlot(walled & (Bitboard.atLeast(board, least) * CELL), at++);
        }
    }

    private static int wideSlot(long tiles, int group) {
        return FIRST_SLOTS + (slot(tiles, group) >>> 1);
    }

    private static int slot(long tiles, int group) {
        long salted = tiles + SALTS[group];
        return (int) (((salted ^ (salted >>> 29)) * MULTIPLIER) >>> (Long.SIZE - SLOT_BITS));
    }

    /** The cells of every box of these heights and widths, which are given in turn. */
    private static long[] boxes(int... sides) {
        LongStream.Builder boxes = LongStream.builder();
        for (int shape = 0; shape < sides.length; shape += 2) {
            int height = sides[shape];
            int width = sides[shape + 1];
            long first = IntStream.range(0, Bitboard.CELLS)
                    .filter(cell -> cell / 4 < height && cell % 4 < width)
                    .mapToLong(cell -> Bitboard.inCell(CELL, cell))
                    .sum();
            IntStream.range(0, Bitboard.CELLS)
                    .filter(cell -> cell / 4 + height <= 4 && cell % 4 + width <= 4)
                    .forEach(cell -> boxes.add(Bitboard.inCell(first, cell)));
        }
        return boxes.build().toArray();
    }
}
