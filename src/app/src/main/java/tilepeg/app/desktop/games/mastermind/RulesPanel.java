package tilepeg.app.desktop.games.mastermind;

import java.util.function.Consumer;
import javafx.scene.layout.HBox;
import tilepeg.app.desktop.controls.Choice;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Stepper;
import tilepeg.app.desktop.controls.Switch;
import tilepeg.app.desktop.sheets.SetupPanel;
import tilepeg.app.desktop.sheets.Sheet;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.text.Words;
import tilepeg.engine.mastermind.Rules;

/** The New game panel of Mastermind. */
final class RulesPanel {
    private RulesPanel() {}

    static void open(Sheet sheet, Rules present, Consumer<Rules> start) {
        RulesModel model = new RulesModel(present);
        Switch repeats = new Switch(model.getRepeats());
        repeats.setAccessibleText(Words.of("mastermind.repeats"));
        new SetupPanel()
                .with(new Choice(model.getPreset()))
                .with(model.getPegs())
                .with(model.getColours())
                .with(Nodes.field(model.getGuesses().getName(), new Stepper(model.getGuesses())))
                .with(Nodes.styled(
                        new HBox(Nodes.label(Words.of("mastermind.repeats")), Nodes.spacer(), repeats),
                        "row",
                        "setup-switch"))
                .open(sheet, WindowActions.NEW_GAME.label(), () -> start.accept(model.rules()));
    }
}
