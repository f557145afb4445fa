package tilepeg.app.games.mastermind.learn;

import java.util.List;
import java.util.Optional;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.learn.Exercise;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Mastermind;

/** A guess that a lesson names, to see what it gets. */
record SetGuess(History<Mastermind, Code> start, Code guess) implements Exercise<Mastermind, Code> {
    @Override
    public Comment goal() {
        return new Comment(Phrase.of("mastermind.try"), Phrase.of("mastermind.try.this", guess));
    }

    @Override
    public Judgement judge(History<Mastermind, Code> line, Code tried) {
        Phrase got = MastermindPhrases.feedback(Feedback.of(start.position().secret(), guess));
        return tried.equals(guess)
                ? new Judgement(Outcome.SOLVED, new Comment(got, got))
                : new Judgement(Outcome.WRONG, goal());
    }

    @Override
    public Solution<Code> solve(History<Mastermind, Code> line, Optional<Code> tried) {
        return new Solution<>(List.of(guess), goal().text(), Optional.empty());
    }
}
