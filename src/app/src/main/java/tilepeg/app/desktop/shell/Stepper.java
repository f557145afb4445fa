package tilepeg.app.desktop.shell;

import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A whole number from a range too long for a {@link Choice}. The left and right arrows change it. */
public final class Stepper extends HBox {
    private final int least;
    private final int most;
    private final IntegerProperty value;

    public Stepper(String name, int least, int most, int first) {
        this.least = least;
        this.most = most;
        value = new SimpleIntegerProperty(first);
        getStyleClass().addAll("choice", "stepper");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.SPINNER);
        accessibleTextProperty().bind(value.map(number -> name + ": " + number));
        Label number = Nodes.label("", "strong");
        number.textProperty().bind(value.asString());
        getChildren().addAll(button(Feather.MINUS, "Fewer", -1), number, button(Feather.PLUS, "More", 1));
        Choice.onArrows(this, this::step);
    }

    public int value() {
        return value.get();
    }

    private Button button(Ikon icon, String name, int change) {
        Button button = new Button(null, new FontIcon(icon));
        button.setAccessibleText(name);
        button.setFocusTraversable(false);
        button.setMaxWidth(Double.MAX_VALUE);
        setHgrow(button, Priority.ALWAYS);
        button.setOnAction(event -> {
            step(change);
            requestFocus();
        });
        return button;
    }

    private void step(int change) {
        value.set(Math.max(least, Math.min(most, value.get() + change)));
    }
}
