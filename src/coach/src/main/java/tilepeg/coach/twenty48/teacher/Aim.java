package tilepeg.coach.twenty48.teacher;

import java.util.List;
import tilepeg.engine.twenty48.Cell;

/**
 * What a move is for.
 *
 * @param figures tiles or counts, as the kind says
 * @param cells those that it speaks of, on the board before the move
 */
public record Aim(Kind kind, List<Long> figures, List<Cell> cells) {
    /** What is claimed. All of it holds before the new tile. */
    public enum Kind {
        ONLY_MOVE,
        /** The largest tile, which was not in the home corner and now is. */
        TAKES_THE_CORNER,
        /** The largest tile, which no move could bring home, and which the next can after half of the new tiles or more. */
        OPENS_THE_CORNER,
        /** The tile of which two merge, and what they make. */
        MERGES,
        /** The same, and the new tile is lined up with its equal. */
        MERGES_AND_LINES_UP,
        /** The tile of which two come into one row with nothing between. None such were lined up before. */
        LINES_UP_IN_A_ROW,
        LINES_UP_IN_A_COLUMN,
        /** How many pairs merge: two or more. */
        MAKES_ROOM,
        /** The home edge is now full, with no pair in it and the largest tile in its corner. It was not before. */
        LOCKS_THE_EDGE,
        /** A tile and the one of twice its size, which become neighbours. */
        LINKS,
        /** Every other move is likelier to end the game within four. */
        SURVIVES,
        /** The largest tile, which stays in the home corner where another move takes it out. */
        KEEPS_THE_CORNER,
        /** Nothing merges, and the home edge stays as it is with the largest tile in its corner. */
        WAITS,
        /** Nothing merges, and the move goes toward the home edge or its corner. */
        GATHERS,
        /** Nothing merges. */
        NOTHING_PLAIN
    }

    /** Whether the move merges or lines up a pair, and so is worth telling of even where it leaves the plan. */
    public boolean isGain() {
        return kind.compareTo(Kind.MERGES) >= 0 && kind.compareTo(Kind.MAKES_ROOM) <= 0;
    }
}
