package tilepeg.app.play.mastermind;

import tilepeg.app.play.Words;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** What every front end says to a player of Mastermind. */
public final class MastermindWords {
    private MastermindWords() {}

    /** The headline of a game that is over. */
    public static String verdict(Mastermind end) {
        return end.isWon() ? "You broke the code!" : "Out of guesses";
    }

    public static String result(Mastermind end) {
        return end.isWon()
                ? "It took " + Words.count(end.moves(), "guess") + "."
                : "The code was " + end.secret() + ".";
    }

    public static String goal(Rules rules) {
        return "Find the code of " + rules.pegs() + " pegs. "
                + (rules.repeats() ? "Colours may repeat." : "No colour repeats.");
    }

    public static String feedback(Feedback feedback) {
        return feedback.black() + " black, " + feedback.white() + " white";
    }

    /** What feedback means, spelled out. */
    public static String meaning(Feedback feedback) {
        if (feedback.black() + feedback.white() == 0) {
            return "None of those colours is in the code.";
        }
        return feedback.black() + " black: right colour, right place.\n" + feedback.white()
                + " white: right colour, wrong place.";
    }
}
