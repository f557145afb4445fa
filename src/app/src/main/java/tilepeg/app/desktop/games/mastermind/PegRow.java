package tilepeg.app.desktop.games.mastermind;

import java.util.ArrayList;
import java.util.List;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.games.mastermind.Draft;

/** One line of the board: a label, the holes, and something at its end. Every line of a board lines up. */
final class PegRow extends Region {
    private static final double LABEL_WIDTH = 30;
    private static final double MARK_WIDTH = 15;
    private static final double LEAST_END_WIDTH = 78;
    private static final double WIDEST_PITCH = 1.5;

    private final Label label;
    private final List<PegView> holes = new ArrayList<>();
    private final StackPane over = new StackPane();
    private final StackPane end = new StackPane();

    PegRow(String text, int pegs) {
        getStyleClass().add("peg-row");
        label = Nodes.label(text, "row-number");
        for (int hole = 0; hole < pegs; hole++) {
            holes.add(new PegView(Draft.EMPTY));
        }
        over.setMouseTransparent(true);
        getChildren().addAll(holes);
        getChildren().addAll(label, over, end);
    }

    List<PegView> holes() {
        return holes;
    }

    /** What stands at the end of the line. */
    ObservableList<Node> end() {
        return end.getChildren();
    }

    /** Lays something over all the holes, cut off where they end. */
    void cover(Node cover) {
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(over.widthProperty());
        clip.heightProperty().bind(over.heightProperty());
        over.setClip(clip);
        over.getChildren().add(cover);
    }

    void setColours(List<Integer> colours) {
        for (int hole = 0; hole < holes.size(); hole++) {
            holes.get(hole).setColour(colours.isEmpty() ? Draft.EMPTY : colours.get(hole));
        }
    }

    @Override
    protected void layoutChildren() {
        double endWidth = Math.max(LEAST_END_WIDTH, holes.size() * MARK_WIDTH + 18);
        double room = getWidth() - LABEL_WIDTH - endWidth;
        double pitch = Math.min(room / holes.size(), WIDEST_PITCH * getHeight());
        double side = Math.min(pitch, getHeight()) * 0.88;
        double left = LABEL_WIDTH + (room - pitch * holes.size()) / 2;
        label.resizeRelocate(0, 0, LABEL_WIDTH, getHeight());
        for (int hole = 0; hole < holes.size(); hole++) {
            holes.get(hole)
                    .resizeRelocate(left + hole * pitch + (pitch - side) / 2, (getHeight() - side) / 2, side, side);
        }
        over.resizeRelocate(left, 1, pitch * holes.size(), getHeight() - 2);
        end.resizeRelocate(getWidth() - endWidth, 0, endWidth, getHeight());
    }
}
