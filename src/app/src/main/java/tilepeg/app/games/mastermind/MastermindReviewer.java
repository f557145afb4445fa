package tilepeg.app.games.mastermind;

import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import tilepeg.app.games.mastermind.training.MastermindRival;
import tilepeg.app.games.mastermind.training.MastermindTrainer;
import tilepeg.app.games.mastermind.words.MastermindReport;
import tilepeg.app.session.definition.Reviewer;
import tilepeg.app.session.training.Rival;
import tilepeg.app.session.training.Trainer;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.engine.game.History;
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
    public MastermindReport review(History<Mastermind, Code> game, DoubleConsumer progress) {
        Rules rules = game.position().rules();
        return new MastermindReport(coach(rules).review(game.position().clues(), progress), rules);
    }

    @Override
    public Optional<Trainer<Mastermind, Code>> trainer() {
        return Optional.of(new MastermindTrainer(this::coach));
    }

    @Override
    public Optional<Rival<Mastermind, Code>> rival() {
        return Optional.of(new MastermindRival(this::coach));
    }
}
