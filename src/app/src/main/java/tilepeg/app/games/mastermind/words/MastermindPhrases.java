package tilepeg.app.games.mastermind.words;

import tilepeg.app.text.Decimal;
import tilepeg.app.text.Tokens;
import tilepeg.coach.mastermind.review.GuessVerdict;
import tilepeg.coach.mastermind.solver.Advice;
import tilepeg.coach.mastermind.solver.Split;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** What every front end says to a player of Mastermind. */
public final class MastermindPhrases {
    private MastermindPhrases() {}

    /** The headline of a game that is over. */
    public static Phrase verdict(Mastermind end) {
        return Phrase.of(end.isWon() ? "mastermind.won" : "mastermind.lost");
    }

    public static Phrase result(Mastermind end) {
        return end.isWon()
                ? Phrase.of("mastermind.it-took", end.moves())
                : Phrase.of("mastermind.it-was", end.secret());
    }

    public static Phrase goal(Rules rules) {
        return Phrase.of(rules.repeats() ? "mastermind.goal" : "mastermind.goal.no-repeats", rules.pegs());
    }

    public static Phrase feedback(Feedback feedback) {
        return Phrase.of("mastermind.feedback", feedback.black(), feedback.white());
    }

    /** What the pegs of a feedback say, a line for each kind that it has. */
    public static Phrase meaning(Feedback feedback) {
        Phrase black = Phrase.of("mastermind.meaning.black", feedback.black());
        Phrase white = Phrase.of("mastermind.meaning.white", feedback.white());
        if (feedback.black() == 0) {
            return feedback.white() == 0 ? Phrase.of("mastermind.meaning.nothing") : white;
        }
        return feedback.white() == 0 ? black : Phrase.of("lines", black, white);
    }

    public static Phrase remaining(int codes) {
        return Phrase.of("mastermind.remaining", codes);
    }

    public static Phrase headline(Advice advice) {
        String key = switch (advice.aim()) {
            case SURE_WIN -> "mastermind.hint.safe";
            case BEST_CHANCE -> "mastermind.hint.chance";
            case NATURAL -> "mastermind.hint.good";
            case FEWEST_GUESSES -> advice.exact() ? "mastermind.hint.best" : "mastermind.hint.good";
        };
        return Phrase.of(key, advice.guess());
    }

    public static Phrase promise(Advice advice) {
        if (advice.aim() == Advice.Aim.SURE_WIN || advice.aim() == Advice.Aim.BEST_CHANCE) {
            return Tokens.phrase("mastermind.promise", advice.aim());
        }
        if (advice.remaining() == 1) {
            return Phrase.of("mastermind.promise.only");
        }
        return advice.exact()
                ? Phrase.of("mastermind.promise.exact", Decimal.of(advice.expected(), 2))
                : Phrase.of("mastermind.promise.estimate", Decimal.of(advice.expected(), 1));
    }

    /** Why a guess got its grade, with no full stop. */
    public static Phrase merit(GuessVerdict verdict) {
        Split split = verdict.split();
        Split best = verdict.bestSplit();
        return Tokens.phrase(
                "mastermind.reason",
                verdict.reason(),
                verdict.best(),
                verdict.played(),
                split.codes(),
                split.largest(),
                best.largest(),
                split.groups().size(),
                best.groups().size());
    }

    /** Why a clue rules a code out. */
    public static Phrase wouldHave(Code code, Clue clue) {
        return Phrase.of("mastermind.would-have", feedback(Feedback.of(code, clue.guess())));
    }
}
