package tilepeg.app.desktop.screens.today;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.text.Fact;
import tilepeg.app.text.Words;

/** Some figures, one under the other. */
public final class FigureColumn extends VBox {
    private final ObjectProperty<List<Fact>> facts = new SimpleObjectProperty<>(List.of());

    public FigureColumn() {
        facts.subscribe(shown ->
                getChildren().setAll(shown.stream().map(FigureColumn::line).toList()));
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

    private static Node line(Fact fact) {
        FittedText line = Nodes.styled(new FittedText(), "strong");
        line.setText(Words.of("named", fact.name(), fact.value()));
        return line;
    }
}
