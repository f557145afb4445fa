package tilepeg.app.desktop.charts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import javafx.scene.text.Text;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.text.Words;

/** A line through a series of values, from zero up. A long series is averaged down to what can be seen. */
public final class Trend extends Region {
    private static final int MOST_POINTS = 160;
    private static final int BANDS = 4;
    private static final int MOST_DOTS = 40;
    private static final double MARGIN = 8;
    private static final double AXIS_HEIGHT = 22;

    private final double[] points;
    private final int window;
    private final double step;
    private final List<Text> levels = new ArrayList<>();
    private final List<Circle> dots = new ArrayList<>();
    private final Path grid = Nodes.styled(new Path(), "trend-grid");
    private final Polygon area = Nodes.styled(new Polygon(), "trend-area");
    private final Polyline line = Nodes.styled(new Polyline(), "trend-line");

    private final Text first;
    private final Text last;

    /** The line is the mean of so many values up to each. The two texts name its ends. */
    public Trend(double[] values, int window, String from, String to) {
        getStyleClass().add("trend");
        Fxml.style(this, Trend.class, "charts.css");
        points = averaged(values);
        this.window = window;

        double highest = Math.max(1, DoubleStream.of(points).max().orElse(0));
        step = roundStep(highest / BANDS);
        for (int level = 0; (level - 1) * step < highest; level++) {
            levels.add(Nodes.styled(new Text(Words.number(Math.round(level * step))), "trend-text"));
        }
        for (int index = 0; index < points.length && points.length <= MOST_DOTS; index++) {
            dots.add(Nodes.styled(new Circle(3), "trend-dot"));
        }
        first = Nodes.styled(new Text(from), "trend-text");
        last = Nodes.styled(new Text(to), "trend-text");
        getChildren().addAll(area, grid, line, first, last);
        getChildren().addAll(levels);
        getChildren().addAll(dots);
        getChildren().forEach(part -> part.setManaged(false));
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText(Words.of("chart.trend", from, to, Math.round(highest)));
    }

    @Override
    protected void layoutChildren() {

        grid.getElements().clear();
        for (int level = 0; level < levels.size(); level++) {
            Text text = levels.get(level);
            double y = y(level * step);
            text.relocate(
                    left() - MARGIN - text.getLayoutBounds().getWidth(),
                    y - text.getLayoutBounds().getHeight() / 2);
            grid.getElements().addAll(new MoveTo(left(), y), new LineTo(getWidth(), y));
        }
        List<Double> corners = new ArrayList<>();
        for (int index = 0; index < points.length; index++) {
            double x = x(points.length == 1 ? 0.5 : index / (points.length - 1.0));
            corners.addAll(List.of(
                    x,
                    y(Arrays.stream(points, Math.max(0, index + 1 - window), index + 1)
                            .average()
                            .orElseThrow())));
            if (index < dots.size()) {
                dots.get(index).setCenterX(x);
                dots.get(index).setCenterY(y(points[index]));
            }
        }
        line.getPoints().setAll(corners);
        area.setVisible(points.length > 1);
        area.getPoints().setAll(corners);
        area.getPoints().addAll(x(1), y(0), x(0), y(0));
        first.relocate(left(), y(0) + 5);
        last.relocate(getWidth() - last.getLayoutBounds().getWidth(), y(0) + 5);
    }

    private double left() {
        return levels.get(levels.size() - 1).getLayoutBounds().getWidth() + MARGIN;
    }

    private double x(double along) {
        return left() + along * (getWidth() - left() - MARGIN / 2);
    }

    private double y(double value) {
        double bottom = getHeight() - AXIS_HEIGHT;
        return bottom - value / (step * (levels.size() - 1)) * (bottom - MARGIN);
    }

    private static double[] averaged(double[] values) {
        int count = Math.min(values.length, MOST_POINTS);
        return IntStream.range(0, count)
                .mapToDouble(index -> Arrays.stream(
                                values, index * values.length / count, (index + 1) * values.length / count)
                        .average()
                        .orElse(0))
                .toArray();
    }

    /** The least of 1, 2, 5, 10, 20, 25, 50 and so on that is at least as large. */
    private static double roundStep(double rough) {
        double power = Math.pow(10, Math.floor(Math.log10(Math.max(1, rough))));
        return DoubleStream.of(1, 2, 2.5, 5, 10)
                .map(factor -> factor * power)
                .filter(step -> step >= rough && step % 1 == 0)
                .findFirst()
                .orElse(power);
    }
}
