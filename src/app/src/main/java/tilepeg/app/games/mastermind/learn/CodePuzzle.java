package tilepeg.app.games.mastermind.learn;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tilepeg.app.desktop.work.Outcome;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.learn.Exercise;
import tilepeg.coach.mastermind.deduction.Puzzle;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.ClueSheet;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** Some rows that only one code fits. */
public record CodePuzzle(Puzzle puzzle) implements Exercise<Mastermind, Code> {
    @Override
    public History<Mastermind, Code> start() {
        return new ClueSheet(Rules.CLASSIC, puzzle.clues()).played(puzzle.answer());
    }

    @Override
    public Comment goal() {
        return new Comment(Phrase.of("puzzle.ask"), Phrase.of("puzzle.ask.how"));
    }

    @Override
    public boolean hasHints() {
        return true;
    }

    @Override
    public OptionalInt rating() {
        return OptionalInt.of(puzzle.rating());
    }

    @Override
    public Judgement judge(History<Mastermind, Code> line, Code code) {
        return Clue.rulingOut(code, puzzle.clues())
                .mapToObj(row -> new Judgement(
                        Outcome.WRONG,
                        new Comment(
                                Phrase.of("mastermind.ruled-out", row + 1),
                                Phrase.of(
                                        "mastermind.would-have",
                                        MastermindPhrases.feedback(Feedback.of(
                                                code, puzzle.clues().get(row).guess()))),
                                List.of(row))))
                .findFirst()
                .orElse(new Judgement(Outcome.SOLVED, new Comment(Phrase.of("puzzle.solved"), itWas())));
    }

    @Override
    public Solution<Code> solve(History<Mastermind, Code> line, Optional<Code> tried) {
        return new Solution<>(List.of(puzzle.answer()), itWas(), Optional.empty());
    }

    private Phrase itWas() {
        return Phrase.of("mastermind.it-was", puzzle.answer());
    }
}
