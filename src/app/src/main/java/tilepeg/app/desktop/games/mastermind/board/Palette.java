package tilepeg.app.desktop.games.mastermind.board;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.geometry.Orientation;
import javafx.scene.layout.Region;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.PickEvent;
import tilepeg.app.desktop.input.Focus;

/** The pegs to choose from. A click places one, and so does dragging it to a hole. */
public final class Palette extends Region {
    private static final double LARGEST_PITCH = 62;
    private static final double LEAST_PITCH = 32;

    private final List<PegView> pegs = new ArrayList<>();

    private final ObservableValue<List<Integer>> ruledOut;
    /** Hears of a colour that is clicked with the other button. */
    private EventHandler<PickEvent<Integer>> onCrossOut = event -> {};

    public Palette(@NamedArg("board") PegBoard board) {
        this(board, new Live<>(List.of()));
    }

    /** Offers a board's colours. Those that are ruled out for the chosen hole are crossed, and can still be picked. */
    public Palette(@NamedArg("board") PegBoard board, @NamedArg("ruledOut") ObservableValue<List<Integer>> ruledOut) {
        this.ruledOut = ruledOut;
        getStyleClass().add("palette");
        Fxml.style(this, Palette.class, "pegs.css");
        ruledOut.subscribe(this::cross);
        board.stateProperty().subscribe(state -> offer(board, state.rules().colours()));
        setMinWidth(0);
        setPrefWidth(0);
    }

    public EventHandler<PickEvent<Integer>> getOnCrossOut() {
        return onCrossOut;
    }

    public void setOnCrossOut(EventHandler<PickEvent<Integer>> value) {
        onCrossOut = value;
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        double room = Math.max(LEAST_PITCH, width < 0 ? getWidth() : width);
        return Math.ceil(pegs.size() / (double) perLine(room)) * Math.min(LARGEST_PITCH, room / perLine(room));
    }

    @Override
    protected void layoutChildren() {
        int columns = perLine(getWidth());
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
    private int perLine(double width) {
        int lines = (int) Math.ceil(pegs.size() / Math.max(1, Math.floor(width / LEAST_PITCH)));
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
        Runnable place = () -> board.edit(row -> row.place(colour));
        Focus.asButton(Nodes.styled(peg, "ringed"), place);
        peg.setOnContextMenuRequested(event -> onCrossOut.handle(new PickEvent<>(colour)));
        board.carrier().offer(peg, place, hole -> hole.ifPresent(to -> board.edit(row -> row.place(to, colour))));
        return peg;
    }
}
