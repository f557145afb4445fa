package tilepeg.app.desktop.sheets;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.KeyButton;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.input.Focus;
import tilepeg.app.session.input.Action;

/** A panel that lies over the screen inside the window: the menu, a new game's setup, or help. */
public final class Sheet extends StackPane {
    public static final Action CLOSE = Action.of("close", "Esc");
    public static final Action CONFIRM = Action.of("start", "Enter");

    private final Label title = Nodes.label("", "heading");
    private final VBox card = Nodes.styled(new VBox(), "sheet-card");
    private final HBox head;
    private final Node below;
    private final Runnable refocus;
    private Runnable onEnter = () -> {};

    public Sheet(Node below, Runnable refocus) {
        this.refocus = refocus;
        this.below = below;
        getStyleClass().add("scrim");
        KeyButton close = Nodes.styled(new KeyButton(), "flat", "sheet-close");
        close.setAction(new BoundAction(CLOSE, Feather.X, this::close));
        head = Nodes.styled(new HBox(title, Nodes.spacer(), close), "row");
        card.setMaxHeight(USE_PREF_SIZE);
        getChildren().add(card);
        setVisible(false);
        setOnMouseClicked(event -> {
            if (event.getTarget() == this) {
                close();
            }
        });
    }

    public void open(String heading, Node content) {
        open(heading, content, this::close);
    }

    /** Opens with something for Enter to do while no button has the focus. */
    public void open(String heading, Node content, Runnable confirm) {
        onEnter = confirm;
        title.setText(heading);
        card.getChildren().setAll(head, content);
        setVisible(true);
        // Disabled, the screen below is out of reach of Tab and the arrows.
        below.setDisable(true);
        Focus.first(card);
    }

    public void close() {
        if (isVisible()) {
            setVisible(false);
            card.getChildren().clear();
            below.setDisable(false);
            refocus.run();
        }
    }

    public void confirm() {
        onEnter.run();
    }
}
