package tilepeg.coach.twenty48.search;

import java.util.stream.IntStream;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Spawn;

/** A move as a player saw it: the board, the direction, and the board after the new tile. */
public record SeenMove(Board before, Direction move, Board after) {
    /** The tile that came after the move. */
    public Spawn newTile() {
        Board slid = before.shift(move).board();
        return IntStream.range(0, slid.emptyCells())
                .mapToObj(slid::emptyCell)
                .filter(cell -> after.value(cell) > 0)
                .map(cell -> new Spawn(cell, (int) after.value(cell)))
                .findFirst()
                .orElseThrow();
    }
}
