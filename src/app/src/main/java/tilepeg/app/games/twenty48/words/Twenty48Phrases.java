package tilepeg.app.games.twenty48.words;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import tilepeg.app.text.FileFaults;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.coach.twenty48.search.Precision;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** What every front end says to a player of 2048. */
public final class Twenty48Phrases {

    public static final Phrase PLAY_ON = Phrase.of("2048.play-on");
    public static final Phrase OVER = Phrase.of("2048.over");
    public static final Phrase ROUGH = Phrase.of("2048.rough");

    /** A win or another cheer stays up for a few moves, or a quick player would never see it. */
    public static final int MOVES_TO_CELEBRATE = 12;

    /** A smaller loss would be shown as none. */
    private static final double AS_GOOD = 0.00005;

    private Twenty48Phrases() {}

    public static Phrase goal(Twenty48 position) {
        return Phrase.of(position.isWon() ? "2048.next-goal" : "2048.goal", position.nextGoal());
    }

    public static Phrase result(Twenty48 position) {
        return Phrase.of("2048.result", position.board().largestTile(), position.moves());
    }

    /** How a legal move compares with the best. */
    public static Phrase comparison(MoveHint hint, Direction move) {
        if (hint.best().equals(Optional.of(move))) {
            return Phrase.of("2048.hint.best");
        }
        if (hint.precision() == Precision.EXACT && hint.loss(move) > 0) {
            return CoachPhrases.exactCost(hint.loss(move) * MoveHint.highest(hint.values()));
        }
        return hint.loss(move) < AS_GOOD
                ? Phrase.of("2048.hint.as-good")
                : Phrase.of("2048.hint.worse", CoachPhrases.share(hint.loss(move)));
    }

    /** Why a board that could be solved is not. */
    public static Phrase noTable(Path folder, IOException failure) {
        return Phrase.of("2048.exact.no-table", folder, FileFaults.reason(failure));
    }

    /** A warning if a move may end the game within four moves. */
    public static Optional<Phrase> warning(MoveHint hint, Direction move) {
        double risk = hint.risks().getOrDefault(move, 0.0);
        return risk < 0.005 ? Optional.empty() : Optional.of(Phrase.of("2048.hint.risk", Math.round(100 * risk)));
    }
}
