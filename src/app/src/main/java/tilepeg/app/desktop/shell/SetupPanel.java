package tilepeg.app.desktop.shell;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import tilepeg.app.play.Words;
import tilepeg.engine.game.BadInputException;

/** The New game panel: a game's choices above a Start button. */
public final class SetupPanel extends VBox {
    private final Label problem = Nodes.paragraph("", "problem");

    public SetupPanel() {
        getStyleClass().add("stack");
    }

    public SetupPanel with(Choice<?> choice) {
        return with(choice.captioned());
    }

    public SetupPanel with(Node field) {
        getChildren().add(field);
        return this;
    }

    /** Opens the panel. If the start refuses the choices, the panel stays open and gives the reason. */
    public void open(Sheet sheet, Runnable start) {
        Runnable attempt = () -> {
            try {
                start.run();
                sheet.close();
            } catch (BadInputException refusal) {
                problem.setText(Words.sentence(refusal.getMessage()));
            }
        };
        Button button = Nodes.styled(new Button("Start", Nodes.label("Enter", "shortcut")), "primary");
        button.setId("start");
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> attempt.run());
        getChildren().add(Nodes.styled(new HBox(problem, Nodes.spacer(), button), "row", "setup-foot"));
        sheet.open("New game", this, attempt);
    }
}
