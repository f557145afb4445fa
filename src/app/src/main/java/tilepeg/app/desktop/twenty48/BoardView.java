package tilepeg.app.desktop.twenty48;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.collections.ListChangeListener;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import tilepeg.app.desktop.shell.Fxml;
import tilepeg.app.desktop.shell.Motion;
import tilepeg.app.desktop.shell.Nodes;
import tilepeg.app.desktop.shell.Tween;
import tilepeg.engine.twenty48.Direction;

/** The board, scaled to the room that it is given. It follows the observable tiles and animates their changes. */
final class BoardView extends Region {
    private static final double CORNER = 42;
    private static final double NUDGE = 7;
    private static final double NUDGE_MILLIS = 140;

    private final Tiles tiles;
    private final Motion motion;
    private final Group grid = new Group();
    private final Group tileLayer = new Group();
    private final Group canvas = new Group(grid, tileLayer);
    private final Scale scale = new Scale();
    private final Map<Tile, TileView> views = new HashMap<>();
    private final List<TileView> gone = new ArrayList<>();
    private final Tween move = new Tween(TileView.SLIDE_MILLIS + TileView.POP_MILLIS, this::draw);
    private final Tween nudge = new Tween(NUDGE_MILLIS, this::drawNudge);
    private final Arrow bestArrow = new Arrow("best", "Best move");
    private final Arrow playedArrow = new Arrow("played", "Move played");
    private Direction nudged = Direction.LEFT;

    BoardView(Tiles tiles, Motion motion) {
        this.tiles = tiles;
        this.motion = motion;
        getStylesheets().add(Fxml.resource(BoardView.class, "twenty48.css").toExternalForm());
        setId("board");
        setAccessibleRole(AccessibleRole.PARENT);
        setAccessibleText("2048 board");
        // Unmanaged, a moving tile never asks the screen for a new layout.
        canvas.setManaged(false);
        canvas.getTransforms().add(scale);
        getChildren().addAll(canvas, playedArrow, bestArrow);
        Nodes.follow(tiles.sizeProperty(), size -> drawGrid(size.intValue()));
        tiles.all().addListener(this::tilesChanged);
        tiles.editProperty().addListener((property, ended, begun) -> editChanged(ended, begun));
        tiles.onRefusal(direction -> {
            nudged = direction;
            motion.play(nudge);
        });
    }

    /** Points out the best move, and another that was played in its place. */
    void point(Optional<Direction> best, Optional<Direction> played) {
        bestArrow.point(best);
        playedArrow.point(played);
        requestLayout();
    }

    private void editChanged(Tiles.Edit ended, Tiles.Edit begun) {
        if (begun != Tiles.Edit.NONE) {
            // A new key never waits: whatever was still moving jumps to where it was going.
            move.finish();
            tileLayer.getChildren().removeAll(gone);
            gone.clear();
            views.values().forEach(TileView::settle);
        } else if (ended == Tiles.Edit.SHOW) {
            move.finish();
        } else {
            motion.play(move);
        }
    }

    private void tilesChanged(ListChangeListener.Change<? extends Tile> change) {
        while (change.next()) {
            for (Tile tile : change.getRemoved()) {
                TileView view = Objects.requireNonNull(views.remove(tile));
                view.leave();
                view.setViewOrder(1);
                gone.add(view);
            }
            for (Tile tile : change.getAddedSubList()) {
                TileView view = new TileView(tile);
                // In an undo, a new tile is one half of a merge, and slides out of the other.
                if (tiles.editProperty().get() != Tiles.Edit.UNDO) {
                    view.enter();
                }
                views.put(tile, view);
                tileLayer.getChildren().add(view);
            }
        }
    }

    private void draw(double millis) {
        views.values().forEach(view -> view.draw(millis));
        gone.forEach(view -> view.draw(millis));
    }

    private void drawNudge(double millis) {
        double reach = NUDGE * Tween.pulse(millis / NUDGE_MILLIS);
        tileLayer.setTranslateX(reach * nudged.across());
        tileLayer.setTranslateY(reach * nudged.down());
    }

    private void drawGrid(int size) {
        Rectangle frame = Nodes.styled(new Rectangle(TileView.offset(size), TileView.offset(size)), "board-frame");
        frame.setArcWidth(CORNER);
        frame.setArcHeight(CORNER);
        grid.getChildren().setAll(frame);
        for (int index = 0; index < size * size; index++) {
            int row = index / size;
            Rectangle cell = TileView.square("board-cell");
            cell.relocate(TileView.offset(index % size), TileView.offset(row));
            grid.getChildren().add(cell);
        }
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double side = Math.min(getWidth(), getHeight());
        scale.setX(side / TileView.offset(tiles.sizeProperty().get()));
        scale.setY(scale.getX());
        canvas.setLayoutX((getWidth() - side) / 2);
        canvas.setLayoutY((getHeight() - side) / 2);
        bestArrow.place(getWidth() / 2, getHeight() / 2, side);
        playedArrow.place(getWidth() / 2, getHeight() / 2, side);
    }
}
