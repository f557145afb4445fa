package tilepeg.app.desktop.screens.today;

import java.util.List;
import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.text.Fact;
import tilepeg.app.text.Words;

/** Some figures, one under the other. */
public final class FigureColumn extends VBox {

    public FigureColumn(@NamedArg("facts") ObservableValue<List<Fact>> facts) {
        facts.subscribe(shown ->
                getChildren().setAll(shown.stream().map(FigureColumn::line).toList()));
    }

    private static Node line(Fact fact) {
        FittedText line = Nodes.styled(new FittedText(), "strong");
        line.setText(Words.of("named", fact.name(), fact.value()));
        return line;
    }
}
