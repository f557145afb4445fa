package tilepeg.app.desktop.games.mastermind.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.EventHandler;
import javafx.scene.AccessibleRole;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.PickEvent;
import tilepeg.app.desktop.controls.Scroller;
import tilepeg.app.desktop.layout.Coverable;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.text.Words;
import tilepeg.coach.mastermind.proof.Step;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Draft;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Rules;

/** The board. It draws any {@link BoardState} at once and animates only the difference, so no key has to wait. */
public final class PegBoard extends Region implements Coverable {

    private static final double PADDING = 10;
    private static final double LEAST_WIDTH = 300;
    private static final double RULE = 6;
    private static final double SHORTEST_ROW = 27;

    private static final double READABLE_ROW = 40;
    private static final double TALLEST_ROW = 96;

    /** More rows than this scroll, so that the pegs stay large. */
    private static final int MOST_ROWS_IN_VIEW = 12;

    private final List<PegRow> rows = new ArrayList<>();
    private final List<FeedbackView> feedback = new ArrayList<>();
    private final VBox rowBox = new VBox();
    private final Scroller scroller = new Scroller();
    private final ObjectProperty<BoardState> state = new SimpleObjectProperty<>(BoardState.EMPTY);

    /** Hears of each click and drag that changes the row being filled. */
    private EventHandler<PickEvent<RowEdit>> onEdit = event -> {};

    /** Hears of a click on an earlier row. */
    private EventHandler<PickEvent<Integer>> onRowPicked = event -> {};

    private final PegCarrier carrier = new PegCarrier(this::openHoles);
    private SecretRow secret = new SecretRow(Rules.CLASSIC.pegs());

    private @Nullable BoardState drawn;
    private boolean holdsPegs;
    private double covered;
    private int rowsShown = Rules.MOST_GUESSES;

    public PegBoard() {
        scroller.setContent(rowBox);
        // A drag carries a peg.
        scroller.setPannable(false);
        state.subscribe(() -> show(getState()));
        getStyleClass().add("peg-board");
        Fxml.style(this, PegBoard.class, "pegs.css");
        setMinWidth(0);
        setPrefSize(0, 0);
    }

    public BoardState getState() {
        return state.get();
    }

    public void setState(BoardState value) {
        state.set(value);
    }

    public ObjectProperty<BoardState> stateProperty() {
        return state;
    }

    public EventHandler<PickEvent<RowEdit>> getOnEdit() {
        return onEdit;
    }

    public void setOnEdit(EventHandler<PickEvent<RowEdit>> value) {
        onEdit = value;
    }

    public EventHandler<PickEvent<Integer>> getOnRowPicked() {
        return onRowPicked;
    }

    public void setOnRowPicked(EventHandler<PickEvent<Integer>> value) {
        onRowPicked = value;
    }

    /** The rows keep their size and their places, unless they must shrink for all that have pegs to stay in view. */
    @Override
    public void setCovered(double height) {
        if (height != covered) {
            covered = height;
            layoutChildren();
        }
    }

    public boolean isHoldsPegs() {
        return holdsPegs;
    }

    /** Has the other mouse button hold a peg for the next row. */
    public void setHoldsPegs(boolean value) {
        holdsPegs = value;
    }

    /** Leaves out the rows beyond so many. */
    public void setRowsShown(int most) {
        rowsShown = most;
    }

    PegCarrier carrier() {
        return carrier;
    }

    void edit(RowEdit edit) {
        if (!openHoles().isEmpty()) {
            onEdit.handle(new PickEvent<>(edit));
        }
    }

    /** The holes of the row being filled. */
    private List<PegView> openHoles() {
        return drawn == null || drawn.draft().isEmpty()
                ? List.of()
                : rows.get(drawn.clues().size()).holes();
    }

    private void show(BoardState next) {
        BoardState before = drawn;
        drawn = next;
        if (before == null || !before.rules().equals(next.rules()) || rows.size() != rowsFor(next)) {
            build(next.rules(), rowsFor(next));
            before = null;
        }
        int played = next.clues().size();
        boolean oneMore = before != null && before.clues().size() + 1 == played;
        for (int index = 0; index < rows.size(); index++) {
            Optional<Clue> clue = clueAt(next, index);
            if (before == null || !clue.equals(clueAt(before, index))) {
                feedback.get(index).show(clue.map(Clue::feedback).orElse(Feedback.NONE));
            }
            Nodes.setState(rows.get(index), "chosen", index == next.chosenRow());
            Nodes.setState(rows.get(index), "clash", next.clashes().contains(index));
            light(index, next.spotlight());
            drawRow(index, clue, next.draft(), played);
        }
        if (oneMore) {
            feedback.get(played - 1).animate();
        }
        secret.show(next, oneMore);
        scrollToCurrentRow();
        requestLayout();
    }

    private void light(int index, Spotlight spotlight) {
        PegRow row = rows.get(index);
        Nodes.setState(row, "lit", spotlight.rows().contains(index));
        Nodes.setState(
                row, "aside", !spotlight.rows().isEmpty() && !spotlight.rows().contains(index));
        for (int hole = 0; hole < row.holes().size(); hole++) {
            row.holes().get(hole).setLit(spotlight.pegs().contains(new Step.Cell(index, hole)));
        }
    }

    private static Optional<Clue> clueAt(BoardState shown, int index) {
        return index < shown.clues().size() ? Optional.of(shown.clues().get(index)) : Optional.empty();
    }

    private void drawRow(int index, Optional<Clue> clue, Optional<Draft> draft, int played) {
        PegRow row = rows.get(index);
        boolean current = index == played && draft.isPresent();
        Nodes.setState(row, "current", current);

        Nodes.setState(row, "played", clue.isPresent());
        Nodes.setState(row, "unused", clue.isEmpty() && !current);
        row.setAccessibleText(clue.map(made -> Words.of(
                        "mastermind.row.played", index + 1, made.guess(), MastermindPhrases.feedback(made.feedback())))
                .orElseGet(() -> Words.of("mastermind.row", index + 1)));
        Nodes.setState(feedback.get(index), "played", clue.isPresent());

        row.choose(current ? draft.get().chosen() : -1);
        if (!current) {
            row.setColours(clue.map(made -> made.guess().colours()).orElse(List.of()));
        }
        for (int hole = 0; hole < row.holes().size(); hole++) {
            PegView place = row.holes().get(hole);
            place.setHeld(current && draft.get().held().contains(hole));
            if (current) {
                place.dropIn(draft.get().holes().get(hole));
            }
        }
    }

    /** A row that is being filled has a place, even when all the guesses are used. */
    private int rowsFor(BoardState shown) {
        return Math.max(
                Math.min(rowsShown, shown.rules().guesses()),
                shown.draft().isPresent()
                        ? shown.clues().size() + 1
                        : shown.clues().size());
    }

    private void build(Rules rules, int count) {
        rows.clear();
        feedback.clear();
        for (int index = 0; index < count; index++) {
            PegRow row = new PegRow(Integer.toString(index + 1), rules.pegs());
            int number = index;
            row.setAccessibleRole(AccessibleRole.PARENT);
            row.setOnMouseClicked(event -> {
                if (!(event.getTarget() instanceof PegView)) {
                    pickRow(number);
                }
            });
            IntStream.range(0, rules.pegs()).forEach(hole -> handle(row.holes().get(hole), number, hole));
            rows.add(row);
            feedback.add(new FeedbackView(rules.pegs()));
            row.setEnd(feedback.get(index));
        }
        rowBox.getChildren().setAll(rows);
        secret = new SecretRow(rules.pegs());
        getChildren().setAll(secret.row(), scroller);
    }

    /** A peg of the row being filled is picked or moved, and one of an earlier row is copied. */
    private void handle(PegView peg, int row, int hole) {
        BooleanSupplier open = () -> openHoles().contains(peg);
        carrier.offer(
                peg,
                () -> {
                    if (open.getAsBoolean()) {
                        edit(editor -> editor.pick(hole));
                    } else {
                        pickRow(row);
                    }
                },
                target -> {
                    if (open.getAsBoolean()) {
                        edit(editor -> target.ifPresentOrElse(to -> editor.move(hole, to), () -> editor.takeOut(hole)));
                    } else {
                        target.ifPresent(to -> edit(editor -> editor.place(to, peg.colour())));
                    }
                });
        peg.setOnContextMenuRequested(event -> {
            if (holdsPegs && open.getAsBoolean()) {
                edit(editor -> editor.hold(hole));
            }
        });
    }

    private void pickRow(int row) {
        if (row < getState().clues().size()) {
            onRowPicked.handle(new PickEvent<>(row));
        }
    }

    private double rowHeight() {
        double usual = Math.min(rowHeightFor(getHeight()), tallestRowFor(getWidth()));
        // A style sheet's padding at the foot is room that a hint is likely to cover.
        double prepared = Math.min(
                usual,
                Math.max(READABLE_ROW, rowHeightFor(getHeight() - getInsets().getBottom())));
        double uncovered = (getHeight() - covered - 2 * PADDING - RULE) / (rowsInUse() + (hasSecretRow() ? 1 : 0));
        return covered > 0 ? Math.min(prepared, Math.floor(Math.max(SHORTEST_ROW, uncovered))) : prepared;
    }

    private int rowsInUse() {
        return Math.min(rows.size(), getState().clues().size() + 1);
    }

    private double rowHeightFor(double height) {
        double all =
                (height - 2 * PADDING - RULE) / (Math.min(MOST_ROWS_IN_VIEW, rows.size()) + (hasSecretRow() ? 1 : 0));
        return Math.floor(Math.max(SHORTEST_ROW, Math.min(TALLEST_ROW, all)));
    }

    private double tallestRowFor(double width) {
        double fitting =
                1.1 * (width - 2 * PADDING) / PegRow.shape(getState().rules().pegs());
        return width < 0 ? TALLEST_ROW : Math.floor(Math.max(SHORTEST_ROW, Math.min(TALLEST_ROW, fitting)));
    }

    /** A style sheet may hide it, where room is short. */
    private boolean hasSecretRow() {
        return secret.row().isManaged();
    }

    private void scrollToCurrentRow() {
        double rowHeight = rowHeight();
        double hidden = rows.size() * rowHeight - scroller.getHeight();
        if (drawn != null && hidden > 0) {
            // As low as it can stand, which leaves the most earlier guesses in view.
            int current =
                    drawn.chosenRow() == BoardState.NO_ROW || drawn.draft().isPresent()
                            ? drawn.clues().size()
                            : drawn.chosenRow();
            double wanted = Math.min(
                    (current + 1) * rowHeight - scroller.getHeight(),
                    drawn.spotlight().rows().stream().mapToInt(row -> row).min().orElse(current) * rowHeight);
            scroller.setVvalue(Math.max(0, Math.min(1, wanted / hidden)));
        }
    }

    @Override
    protected double computeMaxHeight(double width) {
        return (rows.size() + 1) * tallestRowFor(width) + 2 * PADDING + RULE;
    }

    @Override
    protected double computeMaxWidth(double height) {
        return height < 0
                ? Double.MAX_VALUE
                : Math.max(
                        LEAST_WIDTH,
                        rowHeightFor(height) * PegRow.shape(getState().rules().pegs()) + 2 * PADDING);
    }

    @Override
    protected double computeMinHeight(double width) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        double rowHeight = rowHeight();
        double width = getWidth() - 2 * PADDING;
        double above = hasSecretRow() ? rowHeight + RULE : 0;
        double room = getHeight() - 2 * PADDING - above;
        double all = rows.size() * rowHeight;
        double height = Math.max(0, Math.min(room - covered, all));
        double top = PADDING + Math.floor(Math.min(RULE, Math.max(0, room - all) / 2));
        boolean resized = height != scroller.getHeight();
        rows.forEach(row -> row.setPrefHeight(rowHeight));
        boolean scrolls = all > room || rowsInUse() * rowHeight > height;
        scroller.setVbarPolicy(scrolls ? ScrollPane.ScrollBarPolicy.ALWAYS : ScrollPane.ScrollBarPolicy.NEVER);
        secret.row().resizeRelocate(PADDING, top, scrolls ? width - 12 : width, rowHeight);
        scroller.resizeRelocate(PADDING, top + above, width, height);
        if (resized) {
            scroller.layout();
            scrollToCurrentRow();
        }
    }
}
