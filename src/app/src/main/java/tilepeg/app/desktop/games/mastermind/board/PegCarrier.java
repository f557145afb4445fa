package tilepeg.app.desktop.games.mastermind.board;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.layout.BoardLayout;
import tilepeg.engine.mastermind.Draft;

/** Lets the mouse carry a peg to a hole of the row being filled. */
final class PegCarrier {
    private final PegView carried = new PegView(Draft.EMPTY);
    private final Supplier<List<PegView>> openHoles;

    PegCarrier(Supplier<List<PegView>> openHoles) {
        this.openHoles = openHoles;
        Fxml.style(carried, PegCarrier.class, "pegs.css");
        carried.setManaged(false);
        carried.setMouseTransparent(true);
    }

    /** Lets a peg be clicked, or dragged to a hole. A drop anywhere else is reported with no hole. */
    void offer(PegView source, Runnable clicked, Consumer<OptionalInt> dropped) {
        source.setOnMouseDragged(event -> carry(source, event));
        source.setOnMouseReleased(event -> {
            boolean wasCarried = carried.getParent() instanceof Pane holder
                    && holder.getChildren().remove(carried);
            List<PegView> open = openHoles.get();
            if (event.getButton() == MouseButton.PRIMARY && isOver(source, event)) {
                clicked.run();
            } else if (wasCarried) {
                dropped.accept(IntStream.range(0, open.size())
                        .filter(hole -> isOver(open.get(hole), event))
                        .findFirst());
            }
        });
    }

    private void carry(PegView source, MouseEvent event) {
        List<PegView> open = openHoles.get();
        if (event.isPrimaryButtonDown() && !event.isStillSincePress() && source.colour() > 0 && !open.isEmpty()) {
            double side = open.get(0).getWidth() * 1.1;
            moveAbove(source);
            Point2D at = carried.getParent().sceneToLocal(event.getSceneX(), event.getSceneY());
            carried.setColour(source.colour());
            carried.resizeRelocate(at.getX() - side / 2, at.getY() - side / 2, side, side);
        }
    }

    /** Into the screen that has both the board and the palette, on top of all that it crosses. */
    private void moveAbove(Node source) {
        for (Parent outer = source.getParent(); carried.getParent() == null; outer = outer.getParent()) {
            if (outer instanceof BoardLayout screen) {
                screen.getChildren().add(carried);
            }
        }
    }

    private static boolean isOver(PegView place, MouseEvent event) {
        Point2D at = place.sceneToLocal(event.getSceneX(), event.getSceneY());
        // A little beyond the hole counts too: a drop is rarely exact.
        return at.distance(place.getWidth() / 2, place.getHeight() / 2) <= place.getWidth() * 0.66;
    }
}
