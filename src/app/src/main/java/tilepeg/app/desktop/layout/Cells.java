package tilepeg.app.desktop.layout;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Insets;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;

/** Its children in rows of equal columns. Spare height is shared among the rows, and a short last row is stretched. */
public class Cells extends AdaptivePane {
    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefWidth(double height) {
        List<Node> children = getManagedChildren();
        double widest = children.stream()
                .mapToDouble(child -> child.prefWidth(-1))
                .max()
                .orElse(0);
        return Math.min(columns(), children.size()) * (widest + gap()) - gap();
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        Insets insets = getInsets();
        return insets.getTop()
                + needed(rows(), (width < 0 ? getWidth() : width) - insets.getLeft() - insets.getRight())
                + insets.getBottom();
    }

    @Override
    protected double computeMaxHeight(double width) {
        if (width < 0) {
            // A box that is told of no limit here never asks again with a width.
            return Short.MAX_VALUE;
        }
        return Math.max(
                0,
                rows().stream()
                                .mapToDouble(row -> gap()
                                        + row.stream()
                                                .mapToDouble(child -> child.maxHeight(cellWidth(row, width)))
                                                .max()
                                                .orElse(0))
                                .sum()
                        - gap());
    }

    @Override
    protected void layoutChildren() {
        Rectangle2D room = room();
        List<List<Node>> rows = rows();
        double spare = (room.getHeight() - needed(rows, room.getWidth())) / rows.size();
        double y = room.getMinY();
        for (List<Node> row : rows) {
            double width = cellWidth(row, room.getWidth());
            double height = rowHeight(row, room.getWidth()) + spare;
            for (int column = 0; column < row.size(); column++) {
                place(row.get(column), room.getMinX() + column * (width + gap()), y, width, height);
            }
            y += height + gap();
        }
    }

    private List<List<Node>> rows() {
        List<Node> children = getManagedChildren();
        List<List<Node>> rows = new ArrayList<>();
        for (int first = 0; first < children.size(); first += columns()) {
            rows.add(children.subList(first, Math.min(children.size(), first + columns())));
        }
        return rows;
    }

    private double needed(List<List<Node>> rows, double width) {
        return Math.max(
                0,
                rows.stream().mapToDouble(row -> rowHeight(row, width) + gap()).sum() - gap());
    }

    private double rowHeight(List<Node> row, double width) {
        return row.stream()
                .mapToDouble(child -> heightOf(child, cellWidth(row, width)))
                .max()
                .orElse(0);
    }

    /** The number of equal parts that a row with so many children is cut into. */
    protected int partsOf(int children) {
        return children;
    }

    private double cellWidth(List<Node> row, double width) {
        return Math.max(0, (width + gap()) / partsOf(row.size()) - gap());
    }
}
