package tilepeg.app.games.mastermind.words;

import tilepeg.coach.mastermind.GuessAdvice;
import tilepeg.coach.mastermind.solver.Advice;
import tilepeg.coach.mastermind.solver.Split;
import tilepeg.engine.game.Phrase;

/** Why the coach's guess is good, and whether it can win. */
public final class AdvicePhrases {
    private AdvicePhrases() {}

    public static Phrase why(GuessAdvice explained) {
        return explained.advice().aim() != Advice.Aim.FEWEST_GUESSES
                ? MastermindPhrases.promise(explained.advice()).then(merits(explained))
                : merits(explained);
    }

    private static Phrase merits(GuessAdvice explained) {
        Advice advice = explained.advice();
        Split split = explained.split();
        if (advice.remaining() == 1) {
            return Phrase.of("mastermind.promise.only");
        }
        Phrase sorts = Phrase.of("mastermind.why.sorts", split.codes(), split.largest());
        if (split.canWin()) {
            return Phrase.of("mastermind.why.can-win", split.codes()).then(sorts);
        }
        Phrase probe = Phrase.of("mastermind.why.probe", explained.ruledOutBy().orElseThrow() + 1);
        int rivals = explained.winnersLeave().orElse(0);
        if (rivals > split.largest()) {
            return probe.then(Phrase.of("mastermind.why.leaves-fewer", split.codes(), split.largest(), rivals));
        }
        return probe.then(
                advice.exact() && advice.aim() == Advice.Aim.FEWEST_GUESSES
                        ? Phrase.of("mastermind.why.sooner", split.codes(), split.largest())
                        : sorts);
    }
}
