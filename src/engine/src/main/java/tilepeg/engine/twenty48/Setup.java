package tilepeg.engine.twenty48;

import tilepeg.engine.game.BadInputException;

/** What two games of 2048 must share for their results to be compared. */
public record Setup(Size size, Odds odds, long goal) {
    public static final Setup CLASSIC = of(Size.CLASSIC, Odds.USUAL);

    public Setup {
        if (goal < 8 || Long.bitCount(goal) != 1) {
            throw new BadInputException("board.goal", goal);
        }
    }

    public static Setup of(Size size, Odds odds) {
        return new Setup(size, odds, size.usualGoal());
    }

    public boolean hasUsualGoal() {
        return goal == size.usualGoal();
    }
}
