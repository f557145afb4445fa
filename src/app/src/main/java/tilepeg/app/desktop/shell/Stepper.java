package tilepeg.app.desktop.shell;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.play.Printable;

/** One value out of too many for a {@link Choice}. The left and right arrows step through them. */
public final class Stepper<T> extends HBox {
    private final ObjectProperty<T> value;
    private List<T> options;

    public Stepper(String name, List<T> options, T first) {
        this.options = options;
        value = new SimpleObjectProperty<>(first);
        getStyleClass().addAll("choice", "stepper");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.SPINNER);
        accessibleTextProperty().bind(value.map(chosen -> name + ": " + chosen));
        Label shown = Nodes.label("", "strong");
        shown.textProperty().bind(value.map(chosen -> Printable.of(chosen.toString())));
        shown.setMaxWidth(Double.MAX_VALUE);
        setHgrow(shown, Priority.ALWAYS);
        getChildren()
                .addAll(button(Feather.CHEVRON_LEFT, "Previous", -1), shown, button(Feather.CHEVRON_RIGHT, "Next", 1));
        Choice.onArrows(this, this::step);
    }

    /** Offers other values, and keeps the chosen one if it is among them. */
    public void setOptions(List<T> newOptions) {
        options = newOptions;
        if (!options.isEmpty() && !options.contains(value.get())) {
            value.set(options.get(0));
        }
    }

    public ReadOnlyObjectProperty<T> valueProperty() {
        return value;
    }

    public T value() {
        return value.get();
    }

    private Button button(Ikon icon, String name, int change) {
        Button button = new Button(null, new FontIcon(icon));
        button.setAccessibleText(name);
        button.setFocusTraversable(false);
        button.setOnAction(event -> {
            step(change);
            requestFocus();
        });
        return button;
    }

    private void step(int change) {
        if (!options.isEmpty()) {
            value.set(options.get(Math.floorMod(options.indexOf(value.get()) + change, options.size())));
        }
    }
}
