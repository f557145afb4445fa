package tilepeg.app.desktop.games.mastermind;

import javafx.fxml.FXML;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.PickEvent;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.games.mastermind.board.RowEdit;
import tilepeg.app.desktop.games.mastermind.board.RulesPanel;
import tilepeg.app.desktop.games.mastermind.hints.StepsCard;
import tilepeg.app.desktop.games.mastermind.notes.NotesCard;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.input.Keys;
import tilepeg.app.desktop.layout.BoardLayout;
import tilepeg.app.desktop.motion.Confetti;
import tilepeg.app.desktop.screens.play.GameScreen;
import tilepeg.app.desktop.window.Shell;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.games.mastermind.MastermindKeys;
import tilepeg.app.input.Action;
import tilepeg.app.input.Key;
import tilepeg.app.input.MoveKeys;
import tilepeg.app.input.SessionActions;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;

/** The controller of the Mastermind screen. */
public final class MastermindScreen extends GameScreen<Mastermind, Code> {
    private static final Action MAKE_CODE = Action.of("make-a-code", "Ctrl+U");
    private static final Action MARK_ROWS = Action.of("mark-impossible-rows", "Ctrl+K");
    private static final Action BEST_GUESS = Action.of("best-guess", "B");
    private static final Action HOLD = Action.of("hold", "H");

    /** The feedback is seen first. */
    private static final long CONFETTI_DELAY_MILLIS = 600;

    private static final long ENDING_DELAY_MILLIS = 1000;

    private final FontIcon emblem = Nodes.styled(new FontIcon(Feather.AWARD), "peg-trophy");
    private final MastermindGame game;
    private final MastermindModel model;

    @FXML
    private BoardLayout layout;

    @FXML
    private Confetti confetti;

    MastermindScreen(
            Shell shell,
            MastermindGame game,
            GameModel<Mastermind, Code> source,
            MastermindModel model,
            Runnable makeCode) {
        super(shell, game, source, "mastermind.fxml");
        this.game = game;
        this.model = model;
        BoundAction hint = new BoundAction(WindowActions.HINT, Feather.ZAP, model::askHint);
        // In an open hint its key has other names, while its button stays the same.
        offerAsKey(hint.onlyWhen(model.canHint()));
        offerAsButton(hint.unless(model.getOver()));
        offerInMenu(new BoundAction(BEST_GUESS, Feather.TARGET, model::askForTheGuess).unless(model.getOver()));
        StepsCard steps = new StepsCard(model.steps(), model.getBoard());
        steps.actions().forEach(this::offer);
        NotesCard notes = new NotesCard(model.notes(), model.getBoard(), NotesCard.NOTES);
        notes.actions().forEach(this::offer);
        offerNewGames(this::chooseRules);
        offerInMenu(
                new BoundAction(HOLD, Feather.LOCK, model::hold).onlyWhen(model.canHold()),
                new BoundAction(MAKE_CODE, Feather.EDIT, makeCode));
        offerInMenu(BoundAction.switching(model.checksRows(), MARK_ROWS, "stop-marking-rows", Feather.ALERT_CIRCLE));
        offerAnalysis();
        offerEnding(model.getResult(), emblem, ENDING_DELAY_MILLIS);
        offer(howToPlay());
        offerAsButton(new BoundAction(MastermindKeys.SUBMIT, Feather.CHECK, model.entry()::submit)
                .named(Phrase.of("action.guess")));
        expose("model", model);
        setKeyNotes(() -> MastermindKeys.PLAYING);
        expose("notes", notes);
        expose("steps", steps);
    }

    @Override
    protected Phrase reminder(MoveKeys keys) {
        return Phrase.of(
                "mastermind.reminder",
                MastermindKeys.SUBMIT.keyName(),
                SessionActions.RESTART.keyName(),
                Keys.spelled(keys.quit().key()));
    }

    @FXML
    private void initialize() {
        model.showWith(game.rewards(confetti, CONFETTI_DELAY_MILLIS));
        model.steps().isOpen().subscribe(on -> Nodes.setState(layout, "hinting", on));
        model.getResult()
                .subscribe(result ->
                        emblem.setIconCode(result.tone() == Message.Tone.REWARD ? Feather.AWARD : Feather.UNLOCK));
        model.warned().subscribe(on -> Nodes.setState(layout, "warning", on));
        model.notes().open().subscribe(open -> Nodes.setState(layout, "noting", open));
    }

    @FXML
    private void crossOut(PickEvent<Integer> event) {
        model.notes().set(model.notes().get().crossing(event.picked()));
    }

    @FXML
    private void editRow(PickEvent<RowEdit> event) {
        event.picked().applyTo(model.entry().row());
    }

    @FXML
    private void copyRow(PickEvent<Integer> event) {
        model.entry().copy(event.picked());
    }

    @Override
    protected boolean press(Key key) {
        return model.notes().press(key)
                || model.steps().press(key)
                || model.entry().keymap().press(key);
    }

    @Override
    protected void showTip(Phrase text) {
        model.showTip(text);
    }

    @Override
    protected void entered() {
        model.readRecords();
        model.setAway(false);
    }

    @Override
    protected void hidden() {
        model.setAway(true);
    }

    private void chooseRules() {
        RulesPanel.open(
                sheet(), model.getBoard().get().rules(), rules -> switchTo(seed -> Mastermind.start(seed, rules)));
    }
}
