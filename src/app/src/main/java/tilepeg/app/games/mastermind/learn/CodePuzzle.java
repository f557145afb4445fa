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
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** Some rows, and a code to find that fits them all. In a puzzle only one does. */
public record CodePuzzle(List<Clue> clues, Code answer, OptionalInt rating) implements Exercise<Mastermind, Code> {
    public static CodePuzzle of(Puzzle puzzle) {
        return new CodePuzzle(puzzle.clues(), puzzle.answer(), OptionalInt.of(puzzle.rating()));
    }

    /** Says how a row rules a code out, if one does. */
    static Optional<Comment> ruledOut(Code code, List<Clue> clues) {
        return Clue.rulingOut(code, clues)
                .mapToObj(row -> new Comment(
                        Phrase.of("mastermind.ruled-out", row + 1),
                        MastermindPhrases.wouldHave(code, clues.get(row)),
                        List.of(row)))
                .findFirst();
    }

    @Override
    public History<Mastermind, Code> start() {
        return new ClueSheet(Rules.CLASSIC, clues).played(answer);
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
    public Judgement judge(History<Mastermind, Code> line, Code code) {
        return ruledOut(code, clues)
                .map(why -> new Judgement(Outcome.WRONG, why))
                .orElse(new Judgement(
                        Outcome.SOLVED, new Comment(Phrase.of("puzzle.solved"), Phrase.of("mastermind.it-was", code))));
    }

    /** Whichever code fits is the secret. */
    @Override
    public History<Mastermind, Code> dealtFor(History<Mastermind, Code> line, Code code) {
        return code.equals(answer) ? line : new ClueSheet(Rules.CLASSIC, clues).played(code);
    }

    @Override
    public Solution<Code> solve(History<Mastermind, Code> line, Optional<Code> tried) {
        return new Solution<>(List.of(answer), Phrase.of("mastermind.it-was", answer), Optional.empty());
    }
}
