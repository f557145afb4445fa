package tilepeg.app.desktop.games.mastermind;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.event.EventHandler;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.PickEvent;
import tilepeg.app.games.mastermind.Draft;
import tilepeg.app.games.mastermind.RowEditor;

/** The pegs to choose from. A click places one, and so does dragging it to a hole. */
public final class Palette extends Region {
    /** A colour, and the hole that it was dragged to unless it was only clicked. */
    public record Pick(int colour, OptionalInt hole) {
        void placeIn(RowEditor row) {
            hole.ifPresentOrElse(chosen -> row.place(chosen, colour), () -> row.place(colour));
        }
    }

    private static final double LARGEST_PITCH = 60;

    private final List<PegView> pegs = new ArrayList<>();
    private final PegView carried = new PegView(Draft.EMPTY);

    /** The colours that a hint has ruled out. They are faded, and can still be picked. */
    private final ObjectProperty<List<Integer>> ruledOut = new SimpleObjectProperty<>(List.of());

    private final ObjectProperty<EventHandler<PickEvent<Pick>>> onPick = new SimpleObjectProperty<>(event -> {});
    private @Nullable PegBoard board;

    public Palette() {
        ruledOut.subscribe(this::fade);
        getStyleClass().add("palette");
        getStylesheets().add(Fxml.resource(Palette.class, "mastermind.css").toExternalForm());
        carried.setManaged(false);
        carried.setMouseTransparent(true);
        carried.setVisible(false);
        // In front of the board, which the carried peg crosses.
        setViewOrder(-1);
        setPickOnBounds(false);
    }

    public List<Integer> getRuledOut() {
        return ruledOut.get();
    }

    public void setRuledOut(List<Integer> value) {
        ruledOut.set(value);
    }

    public ObjectProperty<List<Integer>> ruledOutProperty() {
        return ruledOut;
    }

    public EventHandler<PickEvent<Pick>> getOnPick() {
        return onPick.get();
    }

    public void setOnPick(EventHandler<PickEvent<Pick>> value) {
        onPick.set(value);
    }

    public ObjectProperty<EventHandler<PickEvent<Pick>>> onPickProperty() {
        return onPick;
    }

    public @Nullable PegBoard getBoard() {
        return board;
    }

    /** Sets the board whose colours are offered, and whose holes take them. */
    public void setBoard(PegBoard served) {
        board = served;
        served.stateProperty().subscribe(state -> offer(state.rules().colours()));
    }

    private List<PegView> openHoles() {
        return board == null ? List.of() : board.openHoles();
    }

    private void offer(int colours) {
        if (colours != pegs.size()) {
            pegs.clear();
            IntStream.rangeClosed(1, colours).mapToObj(this::peg).forEach(pegs::add);
            getChildren().setAll(pegs);
            getChildren().add(carried);
        }
    }

    private void fade(List<Integer> colours) {
        pegs.forEach(peg ->
                peg.pseudoClassStateChanged(PseudoClass.getPseudoClass("ruled-out"), colours.contains(peg.colour())));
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
        carried.setVisible(!event.isStillSincePress() && !openHoles().isEmpty());
    }

    private void release(PegView peg, MouseEvent event) {
        carried.setVisible(false);
        List<PegView> open = openHoles();
        if (!open.isEmpty() && isOver(peg, event)) {
            getOnPick().handle(new PickEvent<>(new Pick(peg.colour(), OptionalInt.empty())));
        }
        IntStream.range(0, open.size())
                .filter(hole -> isOver(open.get(hole), event))
                .findFirst()
                .ifPresent(hole -> getOnPick().handle(new PickEvent<>(new Pick(peg.colour(), OptionalInt.of(hole)))));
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
