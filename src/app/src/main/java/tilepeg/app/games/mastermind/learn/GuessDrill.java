package tilepeg.app.games.mastermind.learn;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tilepeg.app.desktop.work.Outcome;
import tilepeg.app.games.mastermind.analysis.ClueSheet;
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
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** Some rows, after which to find a sound guess. */
public record GuessDrill(MastermindCoach coach, History<Mastermind, Code> start) implements Exercise<Mastermind, Code> {
    private static final int MOST_GAMES = 200;

    public static Exercise<Mastermind, Code> of(MastermindCoach coach, List<Clue> clues, long seed) {
        return new GuessDrill(coach, new ClueSheet(coach.rules(), clues).played(coach.anyFitting(clues, seed)));
    }

    /** A place for a lapse, from the games of a player who guesses at random. */
    public static Optional<Exercise<Mastermind, Code>> find(MastermindCoach coach, Lapse lapse, long seed) {
        SplitMix64 random = new SplitMix64(seed);
        for (int games = 0; games < MOST_GAMES; games++) {
            Mastermind game = Mastermind.start(random.nextSeed(), Rules.CLASSIC);
            for (int left = Integer.MAX_VALUE;
                    left > 1 && !game.isOver();
                    left = coach.outlook(game.clues()).remaining()) {
                game = game.after(anyCode(random));
                List<Clue> clues = game.clues();
                List<Code> few = coach.outlook(clues).few();
                if (!game.isOver()
                        && !few.isEmpty()
                        && Stream.of(anyCode(random), few.get(0))
                                .map(guess -> coach.judge(clues, guess))
                                .anyMatch(verdict -> !verdict.grade().isSound() && Lapse.of(verdict) == lapse)) {
                    return Optional.of(of(coach, clues, seed));
                }
            }
        }
        return Optional.empty();
    }

    /** With each colour changed for another. */
    public static List<Clue> varied(ClueSheet sheet, long seed) {
        int colours = sheet.rules().colours();
        int shift = new SplitMix64(seed).nextInt(colours - 1);
        return sheet.clues().stream()
                .map(clue -> new Clue(
                        new Code(clue.guess().colours().stream()
                                .map(colour -> 1 + (colour + shift) % colours)
                                .toList()),
                        clue.feedback()))
                .toList();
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

    private static Code anyCode(SplitMix64 random) {
        return Mastermind.start(random.nextSeed(), Rules.CLASSIC).secret();
    }
}
