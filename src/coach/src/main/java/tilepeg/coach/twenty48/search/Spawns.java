package tilepeg.coach.twenty48.search;

import java.util.function.ToDoubleFunction;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Spawn;

/** Averages over the new tiles that a board may get. */
final class Spawns {
    private Spawns() {}

    static double expect(Board afterstate, ToDoubleFunction<Board> value) {
        int cells = afterstate.emptyCells();
        double twos = 0;
        double fours = 0;
        for (int index = 0; index < cells; index++) {
            Cell cell = afterstate.emptyCell(index);
            twos += value.applyAsDouble(afterstate.with(new Spawn(cell, 2)));
            fours += value.applyAsDouble(afterstate.with(new Spawn(cell, 4)));
        }
        // In whole shares, so that a certainty comes out as exactly 1.
        return ((Spawn.FOUR_ONE_IN - 1) * twos + fours) / (Spawn.FOUR_ONE_IN * cells);
    }
}
