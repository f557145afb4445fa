package tilepeg.app.games.mastermind.learn;

import java.util.Optional;
import tilepeg.app.learn.Exercise;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;

/**
 * A game to play out. A guess that an earlier row rules out is held back once.
 *
 * @param par the guesses that it may take, with those that are given
 */
record CodeHunt(MastermindCoach coach, History<Mastermind, Code> start, int par) implements Exercise<Mastermind, Code> {
    @Override
    public Comment goal() {
        return new Comment(Phrase.of("mastermind.hunt", par), Phrase.of("mastermind.drill-question"));
    }

    @Override
    public boolean hasHints() {
        return true;
    }

    @Override
    public Optional<Comment> warning(History<Mastermind, Code> line, Code guess) {
        return CodePuzzle.ruledOut(guess, line.position().clues());
    }

    @Override
    public Judgement judge(History<Mastermind, Code> line, Code guess) {
        Mastermind next = line.position().after(guess);
        if (next.isWon()) {
            Phrase done = Phrase.of("mastermind.hunt.done", next.moves());
            return next.moves() <= par
                    ? new Judgement(Outcome.SOLVED, new Comment(done, goal().title()))
                    : new Judgement(Outcome.LATE, new Comment(done, Phrase.of("lesson.late", par)));
        }
        return next.isOver()
                ? new Judgement(Outcome.LOST, new Comment(Phrase.of("mastermind.hunt.lost"), Phrase.of("lesson.lost")))
                : new Judgement(Outcome.GO_ON, goal());
    }

    @Override
    public Solution<Code> solve(History<Mastermind, Code> line, Optional<Code> tried) {
        History<Mastermind, Code> played = line.playedOn(
                Integer.MAX_VALUE, now -> coach.adviseToWin(now.clues()).guess());
        return new Solution<>(played.movesFrom(line.cursor()), goal().text(), Optional.empty());
    }
}
