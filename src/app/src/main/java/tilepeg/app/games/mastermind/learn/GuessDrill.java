package tilepeg.app.games.mastermind.learn;

import java.util.List;
import java.util.Optional;
import tilepeg.app.desktop.work.Outcome;
import tilepeg.app.games.mastermind.words.DeductionPhrases;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.learn.Exercise;
import tilepeg.app.text.Tokens;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.coach.mastermind.deduction.Contradiction;
import tilepeg.coach.mastermind.review.GuessVerdict;
import tilepeg.coach.mastermind.review.Lapse;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.ClueSheet;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;

/** Some rows, after which to find a sound guess. */
public record GuessDrill(MastermindCoach coach, History<Mastermind, Code> start) implements Exercise<Mastermind, Code> {

    public static Exercise<Mastermind, Code> of(MastermindCoach coach, List<Clue> clues, long seed) {
        return new GuessDrill(coach, new ClueSheet(coach.rules(), clues).played(coach.anyFitting(clues, seed)));
    }

    @Override
    public Comment goal() {
        return new Comment(Phrase.of("drill.your-move"), Phrase.of("mastermind.drill-question"));
    }

    @Override
    public Judgement judge(History<Mastermind, Code> line, Code guess) {
        GuessVerdict verdict = verdict(guess);
        if (verdict.grade().isSound()) {
            return new Judgement(Outcome.SOLVED, new Comment(Phrase.of("drill.good"), merit(verdict)));
        }
        Phrase why = verdict.contradiction().map(DeductionPhrases::of).orElse(Phrase.of("mastermind.drill.weak"));
        return new Judgement(
                Outcome.WRONG,
                new Comment(
                        Phrase.of("drill.bad"),
                        why,
                        verdict.contradiction().map(Contradiction::row).stream().toList()));
    }

    @Override
    public Solution<Code> solve(History<Mastermind, Code> line, Optional<Code> tried) {
        if (tried.isEmpty()) {
            Code best = coach.advise(line.position().clues(), MastermindCoach.Effort.BRIEF, share -> {})
                    .guess();
            return new Solution<>(List.of(best), merit(verdict(best)), Optional.empty());
        }
        GuessVerdict verdict = verdict(tried.get());
        boolean namesTheBest = verdict.reason() != GuessVerdict.Reason.FEEDBACK_WAS_CERTAIN
                && verdict.reason() != GuessVerdict.Reason.COULD_NOT_WIN;
        Phrase why =
                namesTheBest ? merit(verdict) : Phrase.of("mastermind.drill.better", merit(verdict), verdict.best());
        return new Solution<>(
                List.of(verdict.best()),
                Phrase.of("mastermind.drill.tried", tried.get(), why),
                Optional.of(Tokens.phrase("mastermind.lesson", Lapse.of(verdict))));
    }

    private GuessVerdict verdict(Code guess) {
        return coach.judge(start.position().clues(), guess);
    }

    private static Phrase merit(GuessVerdict verdict) {
        return Phrase.of("sentence", MastermindPhrases.merit(verdict));
    }
}
