package tilepeg.app.desktop.sheets;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.controls.Choice;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Selection;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.text.Words;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Phrase;

/** The New game panel: a game's choices above a Start button. */
public final class SetupPanel extends VBox {
    private final Label problem = Nodes.paragraph("", "problem");

    public SetupPanel() {
        getStyleClass().add("stack");
    }

    /** Adds a choice among a few values. */
    public SetupPanel with(Selection<?> selection) {
        return with(Nodes.field(selection.getName(), new Choice(selection)));
    }

    public SetupPanel with(Node field) {
        getChildren().add(field);
        return this;
    }

    /** Opens the panel. If the start refuses the choices, the panel stays open and gives the reason. */
    public void open(Sheet sheet, Phrase heading, Runnable start) {
        Runnable attempt = () -> {
            try {
                start.run();
                sheet.close();
            } catch (BadInputException refusal) {
                problem.setText(Words.sentence(refusal.reason()));
            }
        };
        ActionButton button = new ActionButton(new BoundAction(Sheet.CONFIRM, Feather.PLAY, attempt), "primary");

        getChildren().add(Nodes.styled(new HBox(problem, Nodes.spacer(), button), "row", "setup-foot"));
        sheet.open(Words.of(heading), this, attempt);
    }
}
