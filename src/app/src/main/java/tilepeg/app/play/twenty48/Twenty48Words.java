package tilepeg.app.play.twenty48;

import java.util.Optional;
import tilepeg.app.play.Words;
import tilepeg.coach.twenty48.MoveHint;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** What every front end says to a player of 2048. */
public final class Twenty48Words {
    public static final String WON = "You made " + Twenty48.GOAL + "!";

    public static final String PLAY_ON = "Play on, and see how far you get.";
    public static final String OVER = "Game over";
    public static final String ROUGH = "A rough guide: the network does not know this board.";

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

    /** A share as a percentage, with as many decimals as it takes to tell small ones apart. */
    public static String share(double share) {
        return Words.decimal(100 * share, share >= 0.0995 || share == 0 ? 0 : share >= 0.00995 ? 1 : 2) + "%";
    }

    /** How a legal move compares with the best. */
    public static String comparison(MoveHint hint, Direction move) {
        return hint.best().equals(Optional.of(move))
                ? "best"
                : hint.loss(move) < 0.00005 ? "as good" : "-" + share(hint.loss(move));
    }

    /** A warning if a move may end the game within four moves. */
    public static Optional<String> warning(MoveHint hint, Direction move) {
        double risk = hint.risks().getOrDefault(move, 0.0);
        return risk < 0.005 ? Optional.empty() : Optional.of(Math.round(100 * risk) + "% risk");
    }
}
