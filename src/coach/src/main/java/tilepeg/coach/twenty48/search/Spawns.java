package tilepeg.coach.twenty48.search;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Spawn;

/** The new tiles that a board may get. */
public final class Spawns {
    private Spawns() {}

    /** Each board that a new tile can make, with its chance, in a fixed order. */
    public static Map<Board, Double> all(Board afterstate, Odds odds) {
        int cells = afterstate.emptyCells();
        Map<Board, Double> boards = new LinkedHashMap<>();
        for (int index = 0; index < cells; index++) {
            boards.put(afterstate.with(new Spawn(afterstate.emptyCell(index), 2)), (1 - odds.chanceOfFour()) / cells);
            boards.put(afterstate.with(new Spawn(afterstate.emptyCell(index), 4)), odds.chanceOfFour() / cells);
        }
        return boards;
    }

    public static double expect(Board afterstate, Odds odds, ToDoubleFunction<Board> value) {
        int cells = afterstate.emptyCells();
        double twos = 0;
        double fours = 0;
        for (int index = 0; index < cells; index++) {
            Cell cell = afterstate.emptyCell(index);
            twos += value.applyAsDouble(afterstate.with(new Spawn(cell, 2)));
            fours += value.applyAsDouble(afterstate.with(new Spawn(cell, 4)));
        }
        // In whole shares, so that a certainty comes out as exactly 1.
        return ((odds.oneIn() - 1) * twos + fours) / (odds.oneIn() * cells);
    }
}
