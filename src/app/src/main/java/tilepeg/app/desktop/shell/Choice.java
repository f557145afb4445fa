package tilepeg.app.desktop.shell;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** One value out of a few, as a row of buttons. It is a single stop for Tab, and the left and right arrows choose. */
public final class Choice<T> extends HBox {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final List<T> options;
    private final ObjectProperty<T> value;

    public Choice(String name, List<T> options, Function<T, String> label, T first) {
        this.options = options;
        value = new SimpleObjectProperty<>(first);
        getStyleClass().add("choice");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.SPINNER);
        accessibleTextProperty().bind(value.map(chosen -> name + ": " + label.apply(chosen)));
        for (T option : options) {
            Button button = new Button(label.apply(option));
            button.setFocusTraversable(false);
            button.setMaxWidth(Double.MAX_VALUE);
            button.setOnAction(event -> {
                value.set(option);
                requestFocus();
            });
            Nodes.follow(value, chosen -> button.pseudoClassStateChanged(SELECTED, chosen.equals(option)));
            setHgrow(button, Priority.ALWAYS);
            getChildren().add(button);
        }
        addEventHandler(KeyEvent.KEY_PRESSED, this::step);
    }

    public ObjectProperty<T> valueProperty() {
        return value;
    }

    public T value() {
        return value.get();
    }

    private void step(KeyEvent event) {
        if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
            int index = options.indexOf(value.get()) + (event.getCode() == KeyCode.LEFT ? -1 : 1);
            value.set(options.get(Math.max(0, Math.min(options.size() - 1, index))));
            event.consume();
        }
    }
}
