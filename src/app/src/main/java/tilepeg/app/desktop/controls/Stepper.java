package tilepeg.app.desktop.controls;

import javafx.beans.NamedArg;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory;

/** One value out of too many for a {@link Choice}. */
public final class Stepper extends Spinner<String> {
    public Stepper(@NamedArg("selection") Selection<?> selection) {
        getStyleClass().add(STYLE_CLASS_SPLIT_ARROWS_HORIZONTAL);
        Fxml.style(this, Stepper.class, "stepper.css");
        setMaxWidth(Double.MAX_VALUE);
        accessibleTextProperty().bind(selection.description());
        SpinnerValueFactory<String> values = new SpinnerValueFactory<>() {
            @Override
            public void decrement(int steps) {
                selection.cycle(-steps);
            }

            @Override
            public void increment(int steps) {
                selection.cycle(steps);
            }
        };
        values.valueProperty().bind(selection.label());
        setValueFactory(values);
    }
}
