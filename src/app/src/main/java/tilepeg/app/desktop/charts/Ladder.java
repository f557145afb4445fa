package tilepeg.app.desktop.charts;

import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.text.Words;

/** Some goals in a row, each drawn by its game above how often it was reached. */
final class Ladder extends Cells {
    Ladder(List<Chart.Rung> rungs, Function<String, Node> painter) {
        getStyleClass().add("ladder");
        Fxml.style(this, Ladder.class, "charts.css");
        for (Chart.Rung rung : rungs) {
            FittedText caption = Nodes.styled(new FittedText(), "caption");
            caption.setCentred(true);
            caption.setText(Words.of(rung.caption()));
            VBox box = Nodes.styled(new VBox(painter.apply(rung.emblem()), caption), "rung");
            Nodes.setState(box, "ahead", !rung.isReached());
            getChildren().add(box);
        }
    }
}
