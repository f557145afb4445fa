package tilepeg.app.play.twenty48;

import tilepeg.app.play.Words;
import tilepeg.engine.twenty48.Twenty48;

/** What every front end says to a player of 2048. */
public final class Twenty48Words {
    public static final String WON = "You made " + Twenty48.GOAL + "!";

    private Twenty48Words() {}

    public static String goal(Twenty48 position) {
        return position.isWon()
                ? "Next goal: " + 2 * position.board().largestTile() + "."
                : "Merge equal tiles to reach " + Twenty48.GOAL + ".";
    }

    public static String result(Twenty48 position) {
        return "Largest tile " + position.board().largestTile() + " after " + Words.count(position.moves(), "move");
    }
}
