package tilepeg.coach.twenty48.puzzles;

import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Size;

/**
 * What a puzzle asks for, on a 4×4 board.
 *
 * @param tile the one to make, or else the largest
 * @param corner the player's own
 */
public record Goal(Kind kind, long tile, Cell corner) {
    /** The kinds of goal. Lessons spell their names. */
    public enum Kind {
        /** To have the tile, which is not on the board yet. */
        MAKE,
        /** To have a move left after the last new tile. */
        SURVIVE,
        /** To have the largest tile in the corner. */
        CORNER
    }

    /** Whether a board that a move leaves ends the puzzle early. Surviving never does. */
    public boolean isReachedOn(Board board) {
        return isReachedOn(Bitboard.of(board));
    }

    boolean isReachedOn(long board) {
        return switch (kind) {
            case MAKE -> (Bitboard.tiles(board) & tile) != 0;
            case CORNER -> Bitboard.hasLargestIn(board, Size.CLASSIC.indexOf(corner));
            case SURVIVE -> false;
        };
    }
}
