package tilepeg.app.desktop.charts;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.text.Words;

/** Charts, each on a card of its own under its title. */
public final class ChartCards extends VBox {
    private final ObjectProperty<List<Chart>> charts = new SimpleObjectProperty<>(List.of());

    public ChartCards() {
        getStyleClass().add("stack");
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
                    4,
                    Words.day(series.from()),
                    Words.day(series.to()));
        }
        return new Bars(((Chart.Shares) chart).bars());
    }

    private static Node card(Chart chart) {
        return Nodes.styled(new VBox(Nodes.label(Words.of(chart.title()), "strong"), draw(chart)), "card");
    }
}
