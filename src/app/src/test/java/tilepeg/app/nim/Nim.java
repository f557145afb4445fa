package tilepeg.app.nim;

import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Position;

/** A position of a third game, which main code has never heard of: take one to three sticks, and take the last to win. */
public record Nim(int sticks, int moves) implements Position<Nim, Integer> {
    @Override
    public Nim after(Integer taken) {
        if (taken < 1 || taken > Math.min(3, sticks)) {
            throw new BadInputException("verbatim", "take one to three of the sticks");
        }
        return new Nim(sticks - taken, moves + 1);
    }

    @Override
    public boolean isOver() {
        return sticks == 0;
    }

    @Override
    public boolean isWon() {
        return isOver() && moves % 2 == 1;
    }

    /** The move that leaves a multiple of four, if there is one. */
    int best() {
        return Math.max(1, sticks % 4);
    }
}
