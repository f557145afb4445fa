package tilepeg.app.desktop.mastermind;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import tilepeg.app.desktop.shell.Fxml;
import tilepeg.app.play.mastermind.Draft;
import tilepeg.app.play.mastermind.RowEditor;

/** The pegs to choose from. A click places one, and so does dragging it to a hole. */
final class Palette extends Region {
    private static final double LARGEST_PITCH = 60;

    private final Supplier<RowEditor> editor;
    private final Supplier<List<PegView>> holes;
    private final List<PegView> pegs = new ArrayList<>();
    private final PegView carried = new PegView(Draft.EMPTY);

    /** The holes are those of the row being filled; there are none while there is no such row. */
    Palette(Supplier<RowEditor> editor, Supplier<List<PegView>> holes) {
        this.editor = editor;
        this.holes = holes;
        getStyleClass().add("palette");
        getStylesheets().add(Fxml.resource(Palette.class, "mastermind.css").toExternalForm());
        carried.setManaged(false);
        carried.setMouseTransparent(true);
        carried.setVisible(false);
        // In front of the board, which the carried peg crosses.
        setViewOrder(-1);
        setPickOnBounds(false);
    }

    void offer(int colours) {
        if (colours != pegs.size()) {
            pegs.clear();
            IntStream.rangeClosed(1, colours).mapToObj(this::peg).forEach(pegs::add);
            getChildren().setAll(pegs);
            getChildren().add(carried);
        }
    }

    /** Fades the colours that a hint has ruled out. They can still be picked. */
    void fade(IntPredicate ruledOut) {
        pegs.forEach(peg ->
                peg.pseudoClassStateChanged(PseudoClass.getPseudoClass("ruled-out"), ruledOut.test(peg.colour())));
    }

    private PegView peg(int colour) {
        PegView peg = new PegView(colour);
        peg.setId("colour-" + colour);
        peg.setAccessibleRole(AccessibleRole.BUTTON);
        peg.setOnMouseDragged(event -> carry(peg, event));
        peg.setOnMouseReleased(event -> release(peg, event));
        return peg;
    }

    private void carry(PegView peg, MouseEvent event) {
        Point2D at = sceneToLocal(event.getSceneX(), event.getSceneY());
        carried.setColour(peg.colour());
        carried.resizeRelocate(
                at.getX() - peg.getWidth() / 2, at.getY() - peg.getHeight() / 2, peg.getWidth(), peg.getHeight());
        carried.setVisible(!event.isStillSincePress() && !holes.get().isEmpty());
    }

    private void release(PegView peg, MouseEvent event) {
        carried.setVisible(false);
        List<PegView> open = holes.get();
        if (!open.isEmpty() && isOver(peg, event)) {
            editor.get().place(peg.colour());
        }
        IntStream.range(0, open.size())
                .filter(hole -> isOver(open.get(hole), event))
                .findFirst()
                .ifPresent(hole -> editor.get().place(hole, peg.colour()));
    }

    private static boolean isOver(PegView place, MouseEvent event) {
        Point2D at = place.sceneToLocal(event.getSceneX(), event.getSceneY());
        // A little beyond the hole counts too: a drop is rarely exact.
        return at.distance(place.getWidth() / 2, place.getHeight() / 2) <= place.getWidth() * 0.72;
    }

    /** One line if the pegs stay large enough to hit, and otherwise lines of equal length. */
    private int columns(double width) {
        int count = Math.max(1, pegs.size());
        int lines = (int) Math.ceil(count / Math.max(1, Math.floor(width / (width < 300 ? LARGEST_PITCH : 36))));
        return (count + lines - 1) / lines;
    }

    private double pitch(double width) {
        return Math.min(LARGEST_PITCH, width / columns(width));
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.ceil(pegs.size() / (double) columns(width)) * pitch(width) - pitch(width) * 0.14;
    }

    @Override
    protected void layoutChildren() {
        int columns = columns(getWidth());
        double pitch = pitch(getWidth());
        double side = pitch * 0.86;
        double left = (getWidth() - columns * pitch + pitch - side) / 2;
        for (int index = 0; index < pegs.size(); index++) {
            int line = index / columns;
            pegs.get(index).resizeRelocate(left + index % columns * pitch, line * pitch, side, side);
        }
    }
}
