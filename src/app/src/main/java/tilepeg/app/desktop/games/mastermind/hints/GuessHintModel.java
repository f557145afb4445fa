package tilepeg.app.desktop.games.mastermind.hints;

import java.util.List;
import java.util.Optional;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.games.mastermind.MastermindTutor;
import tilepeg.app.games.mastermind.RowEditor;
import tilepeg.app.games.mastermind.words.AdvicePhrases;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.session.Command;
import tilepeg.app.session.Session;
import tilepeg.coach.mastermind.GuessAdvice;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** The hint that follows the steps in a game: the best guess, placed in the row. */
public final class GuessHintModel {
    private final Session<Mastermind, Code> session;
    private final MastermindTutor tutor;
    private final RowEditor row;
    private final StepsModel steps;
    private final LatestTask worker;
    private Optional<GuessAdvice> advice = Optional.empty();

    public GuessHintModel(GameModel<Mastermind, Code> game, MastermindTutor tutor, RowEditor row, StepsModel steps) {
        this.tutor = tutor;
        this.row = row;
        this.steps = steps;
        session = game.session();
        worker = new LatestTask(game.threads());
        steps.goOnWith(this::ask);
        steps.isAt(StepsModel.Stage.ASIDE).subscribe((was, is) -> {
            if (!is) {
                worker.cancel();
            }
        });
    }

    public void ask() {
        session.send(new Command.TakeHelp<>());
        Rules rules = session.position().rules();
        List<Clue> clues = session.position().clues();
        steps.say(new Hint.Remark(Phrase.of("action.hint"), Phrase.of("coach.thinking")), List.of());
        worker.run(() -> tutor.coach(rules).hint(clues), best -> {
            advice = Optional.of(best);
            row.fill(best.advice().guess());
            steps.say(
                    new Hint.Remark(MastermindPhrases.headline(best.advice()), AdvicePhrases.why(best)),
                    best.ruledOutBy().stream().boxed().toList());
        });
    }

    /** Forgets the guess, since the rows have changed. */
    public void clear() {
        advice = Optional.empty();
    }

    /** Whether the row holds the coach's guess, which may well be a code that the clues rule out. */
    public boolean isInRow() {
        return advice.isPresent()
                && advice.map(best -> best.advice().guess()).equals(row.draft().code());
    }
}
