package tilepeg.app.desktop.controls;

import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/**
 * A view model's value. FXML hands it whole to a control that takes one, as {@code $controller.model.figures}, and
 * follows it elsewhere as <code>${controller.model.score.value}</code>. So one getter does, where a property needs two.
 */
public final class Live<T> extends SimpleObjectProperty<T> {
    public Live(T first) {
        super(first);
    }

    private Live() {}

    public static <T> Live<T> following(ObservableValue<T> source) {
        Live<T> live = new Live<>();
        live.bind(source);
        return live;
    }

    /** FXML looks for this by its name. */
    public ObservableValue<T> valueProperty() {
        return this;
    }
}
