package tilepeg.app.desktop.controls;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.HBox;
import tilepeg.app.session.definition.Fact;

/** A row of {@link Figure}s. */
public final class FigureRow extends HBox {
    private final ObjectProperty<List<Fact>> facts = new SimpleObjectProperty<>(List.of());

    public FigureRow() {
        getStyleClass().add("figures");
        facts.subscribe(
                shown -> getChildren().setAll(shown.stream().map(Figure::of).toList()));
    }

    public List<Fact> getFacts() {
        return facts.get();
    }

    public void setFacts(List<Fact> value) {
        facts.set(value);
    }

    public ObjectProperty<List<Fact>> factsProperty() {
        return facts;
    }
}
