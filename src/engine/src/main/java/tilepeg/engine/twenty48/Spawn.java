package tilepeg.engine.twenty48;

import tilepeg.engine.game.SplitMix64;

/** A new tile. */
public record Spawn(Cell cell, int value) {
    /** The chance that a new tile is a 4 is one in this many; otherwise it is a 2. */
    public static final int FOUR_ONE_IN = 5;

    /** Draws the cell evenly from the empty ones, then the value. Stored games depend on this order. */
    public static Spawn on(Board board, SplitMix64 random) {
        Cell cell = board.emptyCell(random.nextInt(board.emptyCells()));
        return new Spawn(cell, random.nextInt(FOUR_ONE_IN) == 0 ? 4 : 2);
    }
}
