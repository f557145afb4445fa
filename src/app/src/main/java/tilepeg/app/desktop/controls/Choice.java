package tilepeg.app.desktop.controls;

import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.layout.Priority;

/** One value out of a few, as a row of buttons. */
public final class Choice extends Selector {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    @Override
    protected <T> void show(Selection<T> shown) {
        shown.options().subscribe(() -> build(shown));
        build(shown);
        shown.valueProperty().subscribe(chosen -> mark(shown));
    }

    @Override
    protected void step(Selection<?> shown, int change) {
        shown.step(change);
    }

    private <T> void build(Selection<T> shown) {
        getChildren().clear();
        for (T option : shown.options()) {
            Button button = part(new Button(shown.labelOf(option)), () -> shown.choose(option));
            button.setMaxWidth(Double.MAX_VALUE);
            setHgrow(button, Priority.ALWAYS);
            getChildren().add(button);
        }
        mark(shown);
    }

    private void mark(Selection<?> shown) {
        for (int index = 0; index < getChildren().size(); index++) {
            getChildren()
                    .get(index)
                    .pseudoClassStateChanged(
                            SELECTED, shown.options().get(index).equals(shown.value()));
        }
    }
}
