package tilepeg.app.desktop.charts;

import java.util.List;
import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.text.Words;

/** Charts, each on a card of its own under its title. */
public final class ChartCards extends Cells {

    public ChartCards(@NamedArg("charts") ObservableValue<List<Chart>> charts) {
        getStyleClass().add("chart-cards");
        Fxml.style(this, ChartCards.class, "charts.css");
        charts.subscribe(shown ->
                getChildren().setAll(shown.stream().map(ChartCards::card).toList()));
    }

    /** A chart without its card. */
    public static Node draw(Chart chart) {
        if (chart instanceof Chart.OverTime series) {
            return new Trend(
                    series.values().stream().mapToDouble(Double::doubleValue).toArray(),
                    series.window(),
                    Words.day(series.from()),
                    Words.day(series.to()));
        }
        return new Bars(((Chart.Shares) chart).bars());
    }

    private static Node card(Chart chart) {
        Node drawing = draw(chart);
        VBox.setVgrow(drawing, Priority.ALWAYS);
        return Nodes.styled(new VBox(Nodes.paragraph(Words.of(chart.title()), "heading"), drawing), "card");
    }
}
