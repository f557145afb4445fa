package tilepeg.app.desktop.games.mastermind.board;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import tilepeg.app.desktop.controls.Choice;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Stepper;
import tilepeg.app.desktop.controls.Switch;
import tilepeg.app.desktop.sheets.SetupPanel;
import tilepeg.app.desktop.sheets.Sheet;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Rules;

/** The panel in which the rules of Mastermind are chosen. */
public final class RulesPanel {
    private RulesPanel() {}

    public static void open(Sheet sheet, Rules present, Consumer<Rules> start) {
        RulesModel model = new RulesModel(present);
        panel(model, List.of(Nodes.field(model.getGuesses().getName(), new Stepper(model.getGuesses()))))
                .open(sheet, Phrase.of("mastermind.other-setups"), () -> start.accept(model.rules()));
    }

    /** The same without the limit on guesses. */
    public static void openForCodes(Sheet sheet, Phrase heading, Rules present, Consumer<Rules> start) {
        RulesModel model = new RulesModel(present);
        panel(model, List.of()).open(sheet, heading, () -> start.accept(model.rules()));
    }

    private static SetupPanel panel(RulesModel model, List<Node> limit) {
        Switch repeats = new Switch(model.getRepeats());
        repeats.setAccessibleText(Words.of("mastermind.repeats"));
        SetupPanel panel = new SetupPanel()
                .with(new Choice(model.getPreset()))
                .with(model.getPegs())
                .with(model.getColours());
        limit.forEach(panel::with);
        return panel.with(Nodes.styled(
                new HBox(Nodes.label(Words.of("mastermind.repeats")), Nodes.spacer(), repeats), "row", "setup-switch"));
    }
}
