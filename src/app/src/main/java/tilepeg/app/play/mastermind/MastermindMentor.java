package tilepeg.app.play.mastermind;

import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import tilepeg.app.play.Reviewer;
import tilepeg.app.play.Words;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.coach.review.Review;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.game.History;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** The Mastermind coach as play uses it. It makes the coach when first asked, and hands it only what a player sees. */
public final class MastermindMentor implements Reviewer<Mastermind, Code> {
    private @Nullable MastermindCoach coach;

    /** The coach for a setup. It is kept while the setup stays the same, since it learns from each question. */
    public synchronized MastermindCoach coach(Rules rules) {
        if (coach == null || !coach.rules().equals(rules)) {
            coach = new MastermindCoach(rules);
        }
        return coach;
    }

    @Override
    public Review<Code> review(History<Mastermind, Code> game, DoubleConsumer progress) {
        return coach(game.position().rules()).review(game.position().clues(), progress);
    }

    @Override
    public String name(Code move) {
        return move.toString();
    }

    @Override
    public List<Fact> summary(Review<Code> review) {
        return List.of(
                new Fact("Guesses lost", Words.decimal(review.loss(), 2)),
                new Fact("Luck", Words.signed(review.luck(), 2)));
    }

    @Override
    public List<Fact> facts(Verdict<Code> verdict) {
        return List.of(
                new Fact(
                        "Codes",
                        Words.grouped((long) verdict.before()) + " to " + Words.grouped((long) verdict.after())),
                new Fact("Best", name(verdict.best())),
                new Fact("Loss", Words.decimal(verdict.loss(), 2)),
                new Fact("Luck", Words.signed(verdict.luck(), 2)));
    }
}
