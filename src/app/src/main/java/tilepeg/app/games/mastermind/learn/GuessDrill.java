package tilepeg.app.games.mastermind.learn;

import java.util.List;
import java.util.Optional;
import tilepeg.app.desktop.work.Outcome;
import tilepeg.app.games.mastermind.words.AdvicePhrases;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.games.mastermind.words.StepPhrases;
import tilepeg.app.learn.Exercise;
import tilepeg.app.text.Tokens;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.coach.mastermind.deduction.Contradiction;
import tilepeg.coach.mastermind.review.GuessVerdict;
import tilepeg.coach.mastermind.review.Lapse;
import tilepeg.coach.mastermind.solver.Advice;
import tilepeg.coach.mastermind.solver.Split;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.ClueSheet;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Mastermind;

/**
 * Some rows, after which to find a sound guess.
 *
 * @param isStrict if not, any mixed guess that fits the rows will do too, since no person can tell which of them splits best
 */
public record GuessDrill(MastermindCoach coach, History<Mastermind, Code> start, boolean isStrict)
        implements Exercise<Mastermind, Code> {
    /** The secret, which must fit the clues, only gives a try its feedback. */
    public static Exercise<Mastermind, Code> of(
            MastermindCoach coach, List<Clue> clues, Code secret, boolean isStrict) {
        return new GuessDrill(coach, new ClueSheet(coach.rules(), clues).played(secret), isStrict);
    }

    @Override
    public Comment goal() {
        return new Comment(Phrase.of("drill.your-move"), Phrase.of("mastermind.drill-question"));
    }

    @Override
    public boolean hasHints() {
        return true;
    }

    @Override
    public Judgement judge(History<Mastermind, Code> line, Code guess) {
        GuessVerdict verdict = verdict(guess);
        if (verdict.grade().isSound()
                || !isStrict && verdict.contradiction().isEmpty() && Lapse.of(verdict) == Lapse.WEAK_SPLIT) {
            return new Judgement(
                    Outcome.SOLVED,
                    new Comment(
                            Phrase.of(verdict.isPerfect() ? "drill.perfect" : "drill.good"),
                            AdvicePhrases.withInquiries(merit(verdict), verdict.inquiries())));
        }
        Feedback reply = Feedback.of(start.position().secret(), guess);
        int left = verdict.split().groups().stream()
                .filter(group -> group.feedback().equals(reply))
                .mapToInt(Split.Group::codes)
                .sum();
        Phrase why = verdict.contradiction().map(StepPhrases::of).orElse(Phrase.of("mastermind.drill.weak"));
        return new Judgement(
                Outcome.WRONG,
                new Comment(
                        Phrase.of("drill.bad"),
                        why.then(
                                reply.black() == guess.pegs()
                                        ? Phrase.of("mastermind.drill.lucky")
                                        : Phrase.of("mastermind.drill.reply", MastermindPhrases.feedback(reply), left)),
                        verdict.contradiction().map(Contradiction::row).stream().toList()));
    }

    @Override
    public Solution<Code> solve(History<Mastermind, Code> line, Optional<Code> tried) {
        List<Clue> clues = start.position().clues();
        Advice best = coach.advise(clues, MastermindCoach.Effort.BRIEF, share -> {});
        return new Solution<>(
                List.of(best.guess()),
                Phrase.of("sentence", MastermindPhrases.headline(best))
                        .then(AdvicePhrases.why(coach.explain(clues, best))),
                tried.map(guess -> Tokens.phrase("mastermind.lesson", Lapse.of(verdict(guess)))));
    }

    private GuessVerdict verdict(Code guess) {
        return coach.judge(start.position().clues(), guess);
    }

    private static Phrase merit(GuessVerdict verdict) {
        return Phrase.of("sentence", MastermindPhrases.merit(verdict));
    }
}
