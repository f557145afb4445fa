package tilepeg.app.desktop.games.mastermind;

import javafx.fxml.FXML;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.PickEvent;
import tilepeg.app.desktop.games.mastermind.board.RowEdit;
import tilepeg.app.desktop.games.mastermind.board.RulesPanel;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.sheets.Sheet;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.games.mastermind.CodeMaker;
import tilepeg.app.games.mastermind.MastermindKeys;
import tilepeg.app.input.Key;
import tilepeg.app.input.SessionActions;
import tilepeg.app.session.Command;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** The controller of the Make a code screen. */
public final class MakerScreen extends Screen {
    private final MakerModel model;
    private final CodeMaker maker;

    MakerScreen(Sheet sheet, MakerModel model) {
        super(Phrase.of("action.make-a-code"), "maker.fxml");
        this.model = model;
        maker = model.maker();
        offer(
                new BoundAction(MastermindKeys.SUBMIT, Feather.CHECK, maker::submit).onlyWhen(model.canSubmit()),
                new BoundAction(
                        SessionActions.RESTART,
                        Feather.REFRESH_CW,
                        () -> maker.session().send(new Command.Restart<>())),
                new BoundAction(
                                WindowActions.NEW_GAME,
                                Feather.SLIDERS,
                                () -> RulesPanel.open(sheet, maker.position().rules(), maker::restart))
                        .named(Phrase.of("mastermind.other-setups")));
        expose("model", model);
        setKeyNotes(MastermindKeys::making);
        expose(
                "reminder",
                Words.of(
                        "maker.reminder",
                        MastermindKeys.addBlack().keyName(),
                        MastermindKeys.addWhite().keyName(),
                        MastermindKeys.SUBMIT.keyName()));
        setSession(maker.session());
    }

    @FXML
    private void editRow(PickEvent<RowEdit> event) {
        if (maker.isSettingSecret()) {
            event.picked().applyTo(maker.row());
        }
    }

    @FXML
    private void correctRow(PickEvent<Integer> event) {
        maker.choose(event.picked());
    }

    @Override
    protected boolean press(Key key) {
        return maker.keymap().press(key);
    }

    @Override
    protected void shown() {
        model.refresh();
    }

    @Override
    protected void hidden() {
        model.stop();
    }
}
