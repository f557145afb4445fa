package tilepeg.app.desktop.games.twenty48.board;

import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.motion.Tween;
import tilepeg.app.text.Words;
import tilepeg.engine.twenty48.Cell;

/** Draws one tile, in the board's own units. A change of the tile's row or column starts its slide, and one of its value its pop. */
final class TileView extends Region {
    static final double SIDE = 100;
    static final double GAP = 12;
    private static final double SLIDE_MILLIS = 100;
    private static final double POP_MILLIS = 120;

    private static final double CORNER = 20;
    private static final double NUMBER_ROOM = 74;
    private static final double LIP = 5;

    /** The type gets smaller as the number gets longer. */
    private static final double[] SCALE_BY_DIGITS = {1, 1, 0.8, 0.64};

    private static final double POP = 0.14;
    private static final int RAMP_LENGTH = 17;

    private final Tile tile;
    private final Text number = Nodes.styled(new Text(), "tile-number");
    private final Tween motion = new Tween(this, SLIDE_MILLIS + POP_MILLIS, this::draw);
    private Cell from;
    private long fromValue;
    private long shownValue;
    private boolean entering;
    private boolean leaving;

    TileView(Tile tile) {
        this.tile = tile;
        from = tile.cell();
        fromValue = tile.value();
        setManaged(false);
        resize(SIDE, SIDE);

        getChildren()
                .addAll(rounded("tile-lip", SIDE - CORNER - LIP, SIDE), rounded("tile-face", 0, SIDE - LIP), number);
        setAccessibleRole(AccessibleRole.TEXT);
        accessibleTextProperty()
                .bind(Bindings.createStringBinding(
                        this::description, tile.valueProperty(), tile.rowProperty(), tile.columnProperty()));
        Stream.of(tile.rowProperty(), tile.columnProperty(), tile.valueProperty())
                .forEach(property -> property.subscribe((old, now) -> motion.start()));
        finish();
    }

    /** A rounded box of a tile's width. */
    static Rectangle rounded(String styleClass, double top, double bottom) {
        Rectangle box = Nodes.styled(new Rectangle(0, top, SIDE, bottom - top), styleClass);
        box.setArcWidth(CORNER);
        box.setArcHeight(CORNER);
        return box;
    }

    /** The style class that gives a value its colours. */
    static String colourOf(long value) {
        return value <= 1L << RAMP_LENGTH ? "tile-" + value : "tile-beyond";
    }

    /** Where a row or a column begins. */
    static double offset(double line) {
        return GAP + line * (SIDE + GAP);
    }

    /** Grows into its cell, once the others have slid. */
    void enter() {
        entering = true;
        motion.start();
    }

    /** Goes under the tile that it joins, or else shrinks away. */
    void leave() {
        leaving = true;
        setViewOrder(1);
        motion.start();
    }

    void finish() {
        motion.finish();
    }

    private void draw(double millis) {
        double slid = Tween.easeOut(Tween.phase(millis, 0, SLIDE_MILLIS));
        double popped = Tween.phase(millis, SLIDE_MILLIS, POP_MILLIS);
        Cell to = tile.cell();
        setTranslateX(offset(from.column() + (to.column() - from.column()) * slid));
        setTranslateY(offset(from.row() + (to.row() - from.row()) * slid));
        boolean grows = tile.value() > fromValue;
        showValue(grows && slid < 1 ? fromValue : tile.value());
        double scale = entering ? Tween.easeOut(popped) : 1 + (grows ? POP * Tween.pulse(popped) : 0);
        if (leaving && from.equals(to)) {
            scale = 1 - slid;
        }
        setScaleX(scale);
        setScaleY(scale);
        setVisible(scale > 0 && !(leaving && slid == 1));
        if (popped == 1) {
            // The next change starts from here.
            from = to;
            fromValue = tile.value();
            entering = false;
        }
    }

    private void showValue(long value) {
        if (value != shownValue) {
            shownValue = value;
            number.setText(Long.toString(value));
            getStyleClass().setAll("tile", colourOf(value));
        }
    }

    @Override
    protected void layoutChildren() {
        Bounds bounds = number.getLayoutBounds();
        double fit = Math.min(
                SCALE_BY_DIGITS[
                        Math.min(SCALE_BY_DIGITS.length, number.getText().length()) - 1],
                NUMBER_ROOM / Math.max(1, bounds.getWidth()));
        number.setScaleX(fit);
        number.setScaleY(fit);
        number.relocate((SIDE - bounds.getWidth()) / 2, (SIDE - LIP / 2 - bounds.getHeight()) / 2);
    }

    private String description() {
        return Words.of(
                "2048.tile", tile.value(), tile.cell().row() + 1, tile.cell().column() + 1);
    }
}
