package tilepeg.app.play.mastermind;

import java.util.List;
import java.util.StringJoiner;
import tilepeg.app.play.Words;
import tilepeg.coach.mastermind.Advice;
import tilepeg.coach.mastermind.Outlook;
import tilepeg.engine.mastermind.Code;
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

    public static String remaining(int codes) {
        return codes == 1 ? "1 code remains" : Words.grouped(codes) + " codes remain";
    }

    /** The colours that each hole may still have, with runs shortened: "[3-6] [1 4]". */
    public static String colours(Outlook outlook) {
        StringJoiner holes = new StringJoiner("]  [", "Hole by hole:  [", "]");
        for (List<Integer> colours : outlook.colours()) {
            StringBuilder text = new StringBuilder();
            for (int colour : colours) {
                boolean inRun = colour < Rules.MOST_COLOURS && colours.contains(colour - 1);
                if (!(inRun && colour + 1 < Rules.MOST_COLOURS && colours.contains(colour + 1))) {
                    text.append(inRun && colours.contains(colour - 2) ? '-' : '\u00A0')
                            .append(Code.digitOf(colour));
                }
            }
            holes.add(text.substring(1));
        }
        return holes.toString();
    }

    public static String headline(Advice advice) {
        return (advice.playsSafe() ? "Safe guess: " : advice.exact() ? "Best guess: " : "Good guess: ")
                + advice.guess();
    }

    public static String promise(Advice advice) {
        String average = Words.decimal(advice.expected(), advice.exact() ? 2 : 1) + " guesses";
        if (advice.playsSafe()) {
            return "It wins for sure. The guess with the best average could run out of turns.";
        }
        if (advice.remaining() == 1) {
            return "No other code fits the clues.";
        }
        return advice.exact()
                ? "On average " + average + " to go, with best play."
                : "An estimate: there are too many codes to be exact. About " + average + " to go.";
    }
}
