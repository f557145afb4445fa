package tilepeg.engine.twenty48;

import java.util.stream.Stream;
import tilepeg.engine.game.BadInputException;

/** How often a new tile is a 4, and not a 2. */
public enum Odds {
    ONE_IN_FIVE(5),
    /** As most other versions of the game deal. */
    ONE_IN_TEN(10);

    public static final Odds USUAL = ONE_IN_FIVE;

    private final int oneIn;

    Odds(int oneIn) {
        this.oneIn = oneIn;
    }

    public static Odds ofPercent(long percent) {
        return Stream.of(values())
                .filter(odds -> odds.percent() == percent)
                .findAny()
                .orElseThrow(() -> new BadInputException("2048.odds", percent));
    }

    public int oneIn() {
        return oneIn;
    }

    public int percent() {
        return 100 / oneIn;
    }

    public double chanceOfFour() {
        return 1.0 / oneIn;
    }
}
