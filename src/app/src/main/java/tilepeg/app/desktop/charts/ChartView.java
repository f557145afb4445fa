package tilepeg.app.desktop.charts;

import java.util.Optional;
import java.util.function.Function;
import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import tilepeg.app.text.Words;

/** A place for one chart, or for none. */
public final class ChartView extends StackPane {
    /** The painter draws the goals of a ladder. */
    public ChartView(
            @NamedArg("chart") ObservableValue<Optional<Chart>> chart,
            @NamedArg("painter") Function<String, Node> painter) {
        setMinWidth(0);
        managedProperty().bind(chart.map(Optional::isPresent));
        chart.subscribe(shown -> getChildren()
                .setAll(shown.stream().map(one -> draw(one, painter)).toList()));
    }

    private static Node draw(Chart chart, Function<String, Node> painter) {
        if (chart instanceof Chart.OverTime series) {
            return new Trend(
                    series.values().stream().mapToDouble(Double::doubleValue).toArray(),
                    series.window(),
                    Words.day(series.from()),
                    Words.day(series.to()));
        }
        return chart instanceof Chart.Reach reach
                ? new Ladder(reach.rungs(), painter)
                : new Bars(((Chart.Shares) chart).bars());
    }
}
