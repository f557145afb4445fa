package tilepeg.app.games.mastermind;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import tilepeg.app.session.definition.Fact;
import tilepeg.app.session.definition.ReviewReport;
import tilepeg.app.session.definition.Reviewer;
import tilepeg.app.session.json.Json;
import tilepeg.app.text.Decimal;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.coach.mastermind.review.GuessVerdict;
import tilepeg.coach.review.Review;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** Reviews Mastermind. It makes the coach when first asked, and hands it only what a player sees. */
public final class MastermindReviewer implements Reviewer<Mastermind, Code> {
    private @Nullable MastermindCoach coach;

    /** The coach for a setup. It is kept while the setup stays the same, since it learns from each question. */
    public synchronized MastermindCoach coach(Rules rules) {
        if (coach == null || !coach.rules().equals(rules)) {
            coach = new MastermindCoach(rules);
        }
        return coach;
    }

    @Override
    public ReviewReport<Code> review(History<Mastermind, Code> game, DoubleConsumer progress) {
        Review<GuessVerdict> review =
                coach(game.position().rules()).review(game.position().clues(), progress);
        return new ReviewReport<>(
                review,
                List.of(Fact.of("fact.guesses-lost", Decimal.of(review.loss(), 2)), luck(review.luck())),
                Optional.empty(),
                number -> worded(review.verdicts().get(number - 1)));
    }

    private static ReviewReport.Move<Code> worded(GuessVerdict verdict) {
        return new ReviewReport.Move<>(
                verdict,
                Phrase.of("verbatim", verdict.played()),
                MastermindPhrases.reason(verdict),
                List.of(
                        Fact.of(
                                "fact.codes",
                                Phrase.of("mastermind.narrowed", verdict.codesBefore(), verdict.codesAfter())),
                        Fact.of("fact.best", verdict.best()),
                        Fact.of("fact.loss", Decimal.of(verdict.loss(), 2)),
                        luck(verdict.luck())),
                Json.object("before", verdict.codesBefore(), "after", verdict.codesAfter()));
    }

    private static Fact luck(double guesses) {
        return Fact.of("fact.luck", Decimal.of(guesses, 2).withSign());
    }
}
