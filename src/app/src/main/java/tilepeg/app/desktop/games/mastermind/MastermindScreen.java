package tilepeg.app.desktop.games.mastermind;

import java.util.List;
import javafx.fxml.FXML;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.PickEvent;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.screens.play.GameScreen;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.games.mastermind.MastermindKeys;
import tilepeg.app.session.Keymap;
import tilepeg.app.session.input.Action;
import tilepeg.app.session.input.KeyNote;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;

/** The controller of the Mastermind screen. */
public final class MastermindScreen extends GameScreen<Mastermind, Code> {
    private static final Action MAKE_CODE = Action.of("make-a-code", "Ctrl+U");
    private static final Action MARK_ROWS = Action.of("mark-impossible-rows", "Ctrl+K");

    private final MastermindModel model;

    MastermindScreen(MastermindGame game, MastermindModel model, Runnable makeCode) {
        super(game, "mastermind.fxml");
        this.model = model;
        offer(
                new BoundAction(WindowActions.HINT, Feather.ZAP, model::askHint).onlyWhen(model.canHint()),
                new BoundAction(WindowActions.HINT.sharingKeys("guess"), Feather.ZAP, model::askHint)
                        .onlyWhen(model.hinted()),
                review().onlyWhen(model.over()));
        offerRestart(model.over());
        offer(
                new BoundAction(WindowActions.NEW_GAME, Feather.SLIDERS, this::chooseRules),
                new BoundAction(MAKE_CODE, Feather.LOCK, makeCode));
        offerSwitch(model.checksRows(), MARK_ROWS, "stop-marking-rows", Feather.ALERT_CIRCLE);
        offer(howToPlay(MastermindScreen::rules));
        offerAsButton(new BoundAction(MastermindKeys.SUBMIT, Feather.CHECK, model.entry()::submit));
    }

    public MastermindModel getModel() {
        return model;
    }

    @Override
    public List<KeyNote> getKeyNotes() {
        return MastermindKeys.PLAYING;
    }

    @FXML
    private void placePeg(PickEvent<Palette.Pick> event) {
        event.picked().placeIn(model.entry().row());
    }

    @FXML
    private void takeOutPeg(PickEvent<Integer> event) {
        model.entry().row().takeOut(event.picked());
    }

    @FXML
    private void copyRow(PickEvent<Integer> event) {
        model.entry().copy(event.picked());
    }

    @Override
    protected Keymap<Mastermind, Code> keymap() {
        return model.entry().keymap();
    }

    @Override
    protected void entered() {
        model.readRecords();
    }

    @Override
    protected void hidden() {
        model.dropHint();
    }

    private void chooseRules() {
        RulesPanel.open(sheet(), model.getBoard().rules(), rules -> switchTo(seed -> Mastermind.start(seed, rules)));
    }

    private static Phrase rules() {
        return Phrase.of(
                "mastermind.rules",
                MastermindKeys.SUBMIT.key(),
                MastermindKeys.TAKE_OUT.key(),
                MastermindKeys.HOLE_LEFT.key(),
                MastermindKeys.HOLE_RIGHT.key(),
                MastermindKeys.ROW_UP.key());
    }
}
