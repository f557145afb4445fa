package tilepeg.app.desktop.charts;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.text.Words;

/** Charts, each on a card of its own under its title. */
public final class ChartCards extends Cells {

    private final ObjectProperty<List<Chart>> charts = new SimpleObjectProperty<>(List.of());

    public ChartCards() {
        getStyleClass().add("chart-cards");
        Fxml.style(this, ChartCards.class, "charts.css");
        charts.subscribe(shown ->
                getChildren().setAll(shown.stream().map(ChartCards::card).toList()));
    }

    public List<Chart> getCharts() {
        return charts.get();
    }

    public void setCharts(List<Chart> value) {
        charts.set(value);
    }

    public ObjectProperty<List<Chart>> chartsProperty() {
        return charts;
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
