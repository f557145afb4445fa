package tilepeg.app.desktop.controls;

import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tilepeg.app.text.Words;

/** A control for a {@link Selection}. It is a single stop for Tab, and the left and right arrows choose. */
public abstract class Selector extends HBox {
    private @Nullable Selection<?> selection;

    public final @Nullable Selection<?> getSelection() {
        return selection;
    }

    public final void setSelection(Selection<?> newSelection) {
        selection = newSelection;
        getStyleClass().add("choice");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.SPINNER);
        describe(newSelection);
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
                step(newSelection, event.getCode() == KeyCode.LEFT ? -1 : 1);
                event.consume();
            }
        });
        show(newSelection);
    }

    /** Sets the selection, and returns this control under its name. */
    public final Node captioned(Selection<?> shown) {
        setSelection(shown);
        return Nodes.styled(new VBox(Nodes.label(shown.getName(), "muted"), this), "field");
    }

    protected abstract <T> void show(Selection<T> shown);

    protected abstract void step(Selection<?> shown, int change);

    /** A part of the control, which hands the focus to the whole. */
    protected final Button part(Button button, Runnable effect) {
        button.setFocusTraversable(false);
        button.setOnAction(event -> {
            effect.run();
            if (isFocusTraversable()) {
                requestFocus();
            }
        });
        return button;
    }

    private <T> void describe(Selection<T> shown) {
        accessibleTextProperty()
                .bind(shown.valueProperty().map(chosen -> Words.of("named", shown.getName(), shown.labelOf(chosen))));
    }
}
