package tilepeg.app.desktop.games.mastermind.board;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.engine.mastermind.Draft;

/** One line of the board: a label, the holes, and something at its end. Every line of a board lines up. */
final class PegRow extends Region {
    /** Widths, in heights of the line. */
    private static final double LABEL = 0.62;

    private static final double PITCH = 1.2;
    private static final double END_MARGIN = 0.42;
    private static final double BLOCK = 0.84;

    private static final double LEAST_END_WIDTH = 48;

    private final Label label;
    private final List<PegView> holes = new ArrayList<>();
    private final Circle ring = Nodes.styled(new Circle(), "ring");
    private @Nullable Node end;
    private int chosenHole = -1;

    PegRow(String text, int pegs) {
        getStyleClass().add("peg-row");
        label = Nodes.label(text, "row-number");
        Stream.generate(() -> new PegView(Draft.EMPTY)).limit(pegs).forEach(holes::add);
        ring.setManaged(false);
        ring.setMouseTransparent(true);
        getChildren().addAll(holes);
        getChildren().addAll(label, ring);
    }

    /** How many times as wide as high a line is at its best. */
    static double shape(int pegs) {
        return LABEL + PITCH * pegs + BLOCK * FeedbackView.shape(pegs) + END_MARGIN;
    }

    List<PegView> holes() {
        return holes;
    }

    Label label() {
        return label;
    }

    void setEnd(Node node) {
        end = node;
        getChildren().add(node);
    }

    /** Rings a hole, or none if there is no such hole. */
    void choose(int hole) {
        chosenHole = hole;
        requestLayout();
    }

    void setColours(List<Integer> colours) {
        for (int hole = 0; hole < holes.size(); hole++) {
            holes.get(hole).setColour(colours.isEmpty() ? Draft.EMPTY : colours.get(hole));
        }
    }

    @Override
    protected void layoutChildren() {
        double unit = Math.min(getHeight(), getWidth() / (shape(holes.size()) - 0.2 * holes.size()));
        double block = Math.round(BLOCK * unit);
        double blockWidth = Math.round(block * FeedbackView.shape(holes.size()));
        double labelWidth = Math.max(24, LABEL * unit);
        double endWidth = Math.max(LEAST_END_WIDTH, blockWidth + END_MARGIN * unit);
        double room = getWidth() - labelWidth - endWidth;
        double pitch = Math.min(room / holes.size(), 1.7 * unit);
        double side = Math.min(pitch, unit) * 0.9;
        double left = labelWidth + (room - pitch * holes.size()) / 2;
        label.resizeRelocate(0, 0, labelWidth, getHeight());
        for (int hole = 0; hole < holes.size(); hole++) {
            holes.get(hole)
                    .resizeRelocate(left + hole * pitch + (pitch - side) / 2, (getHeight() - side) / 2, side, side);
        }
        ring.setVisible(chosenHole >= 0 && chosenHole < holes.size());
        ring.setCenterX(left + (chosenHole + 0.5) * pitch);
        ring.setCenterY(getHeight() / 2);
        ring.setRadius(side * 0.51);
        if (end != null) {
            double width = end instanceof FittedText ? endWidth - 6 : blockWidth;
            end.resizeRelocate(
                    Math.round(getWidth() - (endWidth + width) / 2),
                    Math.round((getHeight() - block) / 2),
                    width,
                    block);
        }
    }
}
