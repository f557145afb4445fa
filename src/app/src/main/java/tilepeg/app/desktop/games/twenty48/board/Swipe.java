package tilepeg.app.desktop.games.twenty48.board;

import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import tilepeg.engine.twenty48.Direction;

/** Turns a drag of the mouse or a finger into one move, as soon as it has gone far enough to show a direction. */
final class Swipe {
    private static final double LEAST_DISTANCE = 24;

    private final Consumer<Direction> move;
    private @Nullable Point2D start;

    /** A touch screen reports one stroke as a drag and, where the platform knows the gesture, again as a swipe. */
    private boolean draggedByTouch;

    private Swipe(Consumer<Direction> move) {
        this.move = move;
    }

    static void listen(Node area, Consumer<Direction> move) {
        Swipe swipe = new Swipe(move);
        area.setOnMousePressed(event -> {
            swipe.start = new Point2D(event.getX(), event.getY());
            swipe.draggedByTouch = false;
        });
        area.setOnSwipeLeft(event -> swipe.swiped(Direction.LEFT));
        area.setOnSwipeRight(event -> swipe.swiped(Direction.RIGHT));
        area.setOnSwipeUp(event -> swipe.swiped(Direction.UP));
        area.setOnSwipeDown(event -> swipe.swiped(Direction.DOWN));
        area.setOnMouseDragged(swipe::dragged);
        area.setOnMouseReleased(event -> {
            swipe.dragged(event);
            swipe.start = null;
        });
    }

    private void swiped(Direction way) {
        if (!draggedByTouch) {
            move.accept(way);
        }
        start = null;
        draggedByTouch = false;
    }

    private void dragged(MouseEvent event) {
        if (start == null || start.distance(event.getX(), event.getY()) < LEAST_DISTANCE) {
            return;
        }
        double across = event.getX() - start.getX();
        double down = event.getY() - start.getY();
        start = null;
        draggedByTouch = event.isSynthesized();
        if (Math.abs(across) > Math.abs(down)) {
            move.accept(across < 0 ? Direction.LEFT : Direction.RIGHT);
        } else {
            move.accept(down < 0 ? Direction.UP : Direction.DOWN);
        }
    }
}
