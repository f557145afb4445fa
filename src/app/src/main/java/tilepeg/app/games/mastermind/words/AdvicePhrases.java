package tilepeg.app.games.mastermind.words;

import java.util.List;
import tilepeg.app.text.Messages;
import tilepeg.app.text.Tokens;
import tilepeg.coach.mastermind.GuessAdvice;
import tilepeg.coach.mastermind.deduction.Inquiry;
import tilepeg.coach.mastermind.review.GuessVerdict;
import tilepeg.coach.mastermind.solver.Advice;
import tilepeg.coach.mastermind.solver.Split;
import tilepeg.engine.game.Phrase;

/** Why a guess is good: what it tests, whether it can win, and what it leaves. */
public final class AdvicePhrases {
    private AdvicePhrases() {}

    public static Phrase why(GuessAdvice explained) {
        Advice advice = explained.advice();
        return advice.aim() == Advice.Aim.SURE_WIN || advice.aim() == Advice.Aim.BEST_CHANCE
                ? MastermindPhrases.promise(advice).then(merits(explained))
                : merits(explained);
    }

    /** Some text about a guess, and then what that guess tests. */
    public static Phrase withInquiries(Phrase text, List<Inquiry> inquiries) {
        return inquiries.stream().map(AdvicePhrases::inquiry).reduce(text, Phrase::then);
    }

    /** The guess that would have been better than a slip, and what it is for. */
    public static Phrase better(GuessVerdict slip) {
        return withInquiries(
                Phrase.of(slip.bestSplit().canWin() ? "mastermind.better" : "mastermind.better.probe", slip.best()),
                slip.bestInquiries());
    }

    private static Phrase merits(GuessAdvice explained) {
        Advice advice = explained.advice();
        Split split = explained.split();
        if (advice.remaining() == 1) {
            return Phrase.of("mastermind.promise.only");
        }
        Phrase sorts = Phrase.of("mastermind.why.sorts", split.codes(), split.largest());
        if (split.canWin()) {
            return withInquiries(Phrase.of("mastermind.why.can-win", split.codes()), explained.inquiries())
                    .then(sorts);
        }
        Phrase probe = withInquiries(
                Phrase.of("mastermind.why.probe", explained.ruledOutBy().orElseThrow() + 1), explained.inquiries());
        int rivals = explained.winnersLeave().orElse(0);
        if (rivals > split.largest()) {
            return probe.then(Phrase.of("mastermind.why.leaves-fewer", split.codes(), split.largest(), rivals));
        }
        return probe.then(
                advice.exact() && advice.aim() == Advice.Aim.FEWEST_GUESSES
                        ? Phrase.of("mastermind.why.sooner", split.codes(), split.largest())
                        : sorts);
    }

    private static Phrase inquiry(Inquiry inquiry) {
        List<Phrase> colours = inquiry.colours().stream().map(ClaimPhrases::peg).toList();
        List<Phrase> holes = StepPhrases.numbered(inquiry.holes()).stream()
                .map(Messages::verbatim)
                .toList();
        return Tokens.phrase(
                "inquiry",
                inquiry.kind(),
                inquiry.kind() == Inquiry.Kind.WHICH ? Messages.either(colours) : colours,
                colours.size(),
                holes.isEmpty() ? "" : Messages.either(holes));
    }
}
