package tilepeg.app.desktop.games.mastermind.board;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.geometry.Dimension2D;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.PickEvent;

/** The pegs to choose from. A click places one, and so does dragging it to a hole. */
public final class Palette extends Region {
    private static final double LARGEST_PITCH = 62;
    private static final double LEAST_PITCH = 36;

    private final List<PegView> pegs = new ArrayList<>();

    private final ObservableValue<List<Integer>> ruledOut;
    private int columns = 1;

    /** Hears of a colour that is clicked with the other button. */
    private EventHandler<PickEvent<Integer>> onCrossOut = event -> {};

    public Palette() {
        this(new Live<>(List.of()));
    }

    /** The colours that are ruled out for the chosen hole are crossed, and can still be picked. */
    public Palette(@NamedArg("ruledOut") ObservableValue<List<Integer>> ruledOut) {
        this.ruledOut = ruledOut;
        getStyleClass().add("palette");
        Fxml.style(this, Palette.class, "pegs.css");
        ruledOut.subscribe(this::cross);
    }

    /** Offers a board's colours, for its holes. */
    void serve(PegBoard board) {
        board.stateProperty().subscribe(state -> offer(board, state.rules().colours()));
    }

    public EventHandler<PickEvent<Integer>> getOnCrossOut() {
        return onCrossOut;
    }

    public void setOnCrossOut(EventHandler<PickEvent<Integer>> value) {
        onCrossOut = value;
    }

    /** Stands the pegs in lines across a width, and returns the height that they take. */
    double arrangeAcross(double width) {
        columns = perLine(width, LEAST_PITCH);
        return Math.ceil(pegs.size() / (double) columns) * Math.min(LARGEST_PITCH, width / columns);
    }

    /** Stands the pegs in columns, and returns the room that they take. */
    Dimension2D arrangeDown(double height) {
        int lines = perLine(height, LARGEST_PITCH * 0.9);
        double pitch = Math.min(LARGEST_PITCH, height / lines);
        columns = (pegs.size() + lines - 1) / lines;
        return new Dimension2D(columns * pitch, lines * pitch);
    }

    @Override
    protected void layoutChildren() {
        double pitch = Math.min(LARGEST_PITCH, getWidth() / columns);
        double side = pitch * 0.94;
        double left = (getWidth() - columns * pitch + pitch - side) / 2;
        for (int index = 0; index < pegs.size(); index++) {
            int line = index / columns;
            pegs.get(index)
                    .resizeRelocate(left + index % columns * pitch, line * pitch + (pitch - side) / 2, side, side);
        }
    }

    /** One line if the pegs stay large enough to hit, and otherwise lines of equal length. */
    private int perLine(double length, double leastPitch) {
        int lines = (int) Math.ceil(pegs.size() / Math.max(1, Math.floor(length / leastPitch)));
        return (pegs.size() + lines - 1) / lines;
    }

    private void offer(PegBoard board, int colours) {
        if (colours != pegs.size()) {
            pegs.clear();
            IntStream.rangeClosed(1, colours)
                    .mapToObj(colour -> peg(board, colour))
                    .forEach(pegs::add);
            getChildren().setAll(pegs);
            cross();
        }
    }

    private void cross() {
        pegs.forEach(peg -> Nodes.setState(peg, "crossed", ruledOut.getValue().contains(peg.colour())));
    }

    private PegView peg(PegBoard board, int colour) {
        PegView peg = new PegView(colour);
        peg.setId("colour-" + colour);
        peg.setAccessibleRole(AccessibleRole.BUTTON);
        peg.setOnContextMenuRequested(event -> onCrossOut.handle(new PickEvent<>(colour)));
        board.carrier()
                .offer(
                        peg,
                        () -> board.edit(row -> row.place(colour)),
                        hole -> hole.ifPresent(to -> board.edit(row -> row.place(to, colour))));
        return peg;
    }
}
