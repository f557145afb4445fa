package tilepeg.coach.twenty48.late;

import java.util.stream.IntStream;
import java.util.stream.LongStream;
import tilepeg.coach.twenty48.network.Baseline;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.game.SplitMix64;

/**
 * The shape of the late network. Each group of cells is hashed to a slot in one table, since few of the ways to fill it
 * ever occur. The lines and the 2×2 boxes see the tiles as they are. The 2×3 and 2×4 boxes see every tile from 512 up as a
 * wall, and know where all the walls stand, so one endgame serves every board with that room.
 */
public final class LateTuples {
    public static final int SLOT_BITS = 24;
    public static final int SLOTS = 1 << SLOT_BITS;

    private static final long[] PLAIN = boxes(1, 4, 4, 1, 2, 2);
    private static final long[] WALLED = boxes(2, 3, 3, 2, 2, 4, 4, 2);
    private static final int WHOLE_BOARD = 4;

    /** How many weights make up one board's value. */
    public static final int LOOKUPS = PLAIN.length + WALLED.length + WHOLE_BOARD;

    private static final int WALL = 9;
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
        long room = walls * MULTIPLIER;
        int at = 0;
        for (long cells : PLAIN) {
            slots[from + at] = slot(board & cells, at++);
        }
        for (long cells : WALLED) {
            slots[from + at] = slot((walled & cells) + (room ^ (room >>> Integer.SIZE)), at++);
        }
        // Four views of the whole board, which leave out ever fewer small tiles, and its clock.
        slots[from + at] = slot(board & walls, at++);
        slots[from + at] = slot(board & (Bitboard.atLeast(board, LARGE) * CELL), at++);
        slots[from + at] = slot(walled & (Bitboard.atLeast(board, MIDDLING) * CELL), at++);
        slots[from + at] = slot(Baseline.slot(board), at);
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
