package tilepeg.engine.twenty48;

import tilepeg.engine.game.SplitMix64;

/** A new tile. */
public record Spawn(Cell cell, int value) {

    /** Draws the cell evenly from the empty ones, then the value. Stored games depend on this order. */
    public static Spawn on(Board board, SplitMix64 random, Odds odds) {
        Cell cell = board.emptyCell(random.nextInt(board.emptyCells()));
        return new Spawn(cell, random.nextInt(odds.oneIn()) == 0 ? 4 : 2);
    }
}
