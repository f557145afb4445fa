package tilepeg.app.desktop.controls;

import java.util.Optional;
import java.util.function.IntFunction;
import javafx.beans.NamedArg;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.controlsfx.control.SegmentedButton;

/** One value out of a few, as a row of buttons. It is a single stop for Tab, and the left and right arrows choose. */
public final class Choice extends SegmentedButton {
    private final Selection<?> selection;

    private final IntFunction<Optional<Node>> pictures;

    public Choice(@NamedArg("selection") Selection<?> selection) {
        this(selection, index -> Optional.empty());
    }

    /** With a picture for each option, by its index. */
    public static Choice pictured(Selection<?> selection, IntFunction<Node> pictures) {
        return Nodes.styled(new Choice(selection, index -> Optional.of(pictures.apply(index))), "pictured-choice");
    }

    private Choice(Selection<?> selection, IntFunction<Optional<Node>> pictures) {
        this.selection = selection;
        this.pictures = pictures;
        setFocusTraversable(true);
        setMaxWidth(Double.MAX_VALUE);
        setAccessibleRole(AccessibleRole.SPINNER);
        accessibleTextProperty().bind(selection.description());
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
                selection.step(event.getCode() == KeyCode.LEFT ? -1 : 1);
                event.consume();
            }
        });
        selection.options().subscribe(() -> build(selection));
        selection.valueProperty().subscribe((old, now) -> mark());
        build(selection);
    }

    /** In place of ControlsFX's own, which needs JavaFX's theme. */
    @Override
    public String getUserAgentStylesheet() {
        return Fxml.resource(Choice.class, "choice.css").toExternalForm();
    }

    private <T> void build(Selection<T> shown) {
        getButtons()
                .setAll(shown.options().stream()
                        .map(option -> button(shown, option))
                        .toList());
        mark();
    }

    private <T> ToggleButton button(Selection<T> shown, T option) {
        ToggleButton button = new ToggleButton(shown.labelOf(option));
        pictures.apply(shown.options().indexOf(option)).ifPresent(button::setGraphic);
        button.setFocusTraversable(false);
        button.setMinWidth(USE_PREF_SIZE);
        button.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(button, Priority.ALWAYS);
        button.setOnAction(event -> {
            shown.choose(option);
            // A second click would leave none chosen.
            mark();
            requestFocus();
        });
        return button;
    }

    private void mark() {
        for (int index = 0; index < getButtons().size(); index++) {
            getButtons().get(index).setSelected(index == selection.options().indexOf(selection.value()));
        }
    }
}
