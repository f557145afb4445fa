package tilepeg.app.desktop.charts;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import tilepeg.app.desktop.controls.Nodes;

/** The shape of some values, from their least to their greatest, with no scale. */
final class Sparkline extends Region {
    private static final double MARGIN = 4;

    /** A smaller range is drawn flatter, so that noise does not look like a change. */
    private static final double LEAST_RANGE = 250;

    private final Polygon area = Nodes.styled(new Polygon(), "trend-area");
    private final Polyline line = Nodes.styled(new Polyline(), "trend-line");
    private final Circle end = Nodes.styled(new Circle(MARGIN), "trend-dot");
    private List<Double> values = List.of(0.0);

    Sparkline() {
        getStyleClass().add("sparkline");
        getChildren().addAll(area, line, end);
        getChildren().forEach(part -> part.setManaged(false));
    }

    void show(List<Double> shown) {
        values = shown;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double least = Collections.min(values);
        double most = Collections.max(values);
        double range = Math.max(LEAST_RANGE, most - least);
        List<Double> corners = new ArrayList<>();
        for (int index = 0; index < values.size(); index++) {
            end.setCenterX((getWidth() - MARGIN) * index / Math.max(1, values.size() - 1));
            end.setCenterY(
                    getHeight() / 2 - (values.get(index) - (least + most) / 2) / range * (getHeight() - 2 * MARGIN));
            corners.addAll(List.of(end.getCenterX(), end.getCenterY()));
        }
        line.getPoints().setAll(corners);
        area.getPoints().setAll(corners);
        area.getPoints().addAll(end.getCenterX(), getHeight(), 0.0, getHeight());
    }
}
