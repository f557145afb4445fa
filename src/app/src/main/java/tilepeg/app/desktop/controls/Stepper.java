package tilepeg.app.desktop.controls;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.text.Words;

/** One value out of too many for a {@link Choice}. */
public final class Stepper extends Selector {
    @Override
    protected <T> void show(Selection<T> shown) {
        getStyleClass().add("stepper");
        Label value = Nodes.label("", "strong");
        value.textProperty().bind(shown.valueProperty().map(shown::labelOf));
        value.setMaxWidth(Double.MAX_VALUE);
        setHgrow(value, Priority.ALWAYS);
        getChildren()
                .addAll(
                        arrow(Feather.CHEVRON_LEFT, "action.previous", () -> shown.cycle(-1)),
                        value,
                        arrow(Feather.CHEVRON_RIGHT, "action.next", () -> shown.cycle(1)));
    }

    @Override
    protected void step(Selection<?> shown, int change) {
        shown.cycle(change);
    }

    private Button arrow(Ikon icon, String nameKey, Runnable effect) {
        Button button = part(new Button(null, new FontIcon(icon)), effect);
        button.setAccessibleText(Words.of(nameKey));
        return button;
    }
}
