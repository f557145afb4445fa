package tilepeg.app.play.twenty48;

import tilepeg.app.play.Words;
import tilepeg.engine.twenty48.Twenty48;

/** What every front end says to a player of 2048. */
public final class Twenty48Words {
    public static final String WON = "You made " + Twenty48.GOAL + "!";

    public static final String PLAY_ON = "Play on, and see how far you get.";
    public static final String OVER = "Game over";

    /** A win stays up for a few moves, or a quick player would never see it. */
    private static final int MOVES_TO_CELEBRATE = 12;

    private Twenty48Words() {}

    /** Whether the win is fresh. */
    public static boolean celebrates(Twenty48 position) {
        return position.wonAt() > 0 && position.moves() - position.wonAt() < MOVES_TO_CELEBRATE;
    }

    public static String goal(Twenty48 position) {
        return position.isWon()
                ? "Next goal: " + 2 * position.board().largestTile() + "."
                : "Merge equal tiles to reach " + Twenty48.GOAL + ".";
    }

    public static String result(Twenty48 position) {
        return "Largest tile " + position.board().largestTile() + " after " + Words.count(position.moves(), "move");
    }
}
