package tilepeg.app.desktop;

import static tilepeg.app.desktop.WindowTest.descendants;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.text.Text;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Prose;
import tilepeg.app.desktop.games.mastermind.board.PegBoard;
import tilepeg.app.desktop.layout.BoardLayout;
import tilepeg.app.desktop.sheets.Sheet;

/** Finds text that is cut, things that overlap, and controls outside the window. */
final class Fit {
    /** Text that has shrunk further than this to fit is as good as cut. */
    private static final double LEAST_SCALE = 0.7;

    /** A line's box is a little higher than its letters. */
    private static final double SLACK = 2.5;

    private Fit() {}

    static List<String> faults(Scene scene) {
        Node top = descendants(scene.getRoot())
                .filter(node -> node instanceof Sheet || node.getStyleClass().contains("notice"))
                .reduce((under, over) -> over)
                .orElse(scene.getRoot());
        Bounds window = new BoundingBox(0, 0, scene.getWidth(), scene.getHeight());
        List<Node> things =
                descendants(top).filter(Fit::isThing).filter(Fit::isUnclipped).toList();
        List<String> faults = new ArrayList<>();
        for (Node thing : things) {
            Bounds bounds = inner(thing);
            if (!window.contains(bounds)) {
                faults.add(name(thing) + " is outside the window");
            }
            above(thing)
                    .filter(Fit::isBox)
                    .findFirst()
                    .filter(box -> !outer(box).contains(bounds))
                    .ifPresent(box -> faults.add(name(thing) + " sticks out of " + name(box)));
            if (thing instanceof Text text && text.getText().endsWith("...")) {
                faults.add(name(thing) + " is cut short");
            }
            if (thing.getParent() instanceof FittedText
                    && thing.getLocalToParentTransform().getMxx() < LEAST_SCALE) {
                faults.add(name(thing) + " has shrunk too far");
            }
            things.subList(0, things.indexOf(thing)).stream()
                    .filter(other ->
                            bounds.intersects(inner(other)) && above(thing).noneMatch(other::equals))
                    .filter(other -> !mayCover(thing, other))
                    .forEach(other -> faults.add(name(thing) + " lies over " + name(other)));
        }
        return faults;
    }

    /** A hint, the notes or an ending may lie over the rows to come, which scroll out of its way. */
    private static boolean mayCover(Node thing, Node other) {
        return isIn(other, BoardLayout.Part.BOARD)
                && (isIn(thing, BoardLayout.Part.BODY) || isIn(thing, BoardLayout.Part.RESULT))
                && Stream.concat(Stream.of(other), above(other)).anyMatch(PegBoard.class::isInstance);
    }

    private static boolean isIn(Node node, BoardLayout.Part part) {
        return Stream.concat(Stream.of(node), above(node)).anyMatch(outer -> BoardLayout.getPart(outer) == part);
    }

    private static boolean isThing(Node node) {
        if (above(node)
                .anyMatch(outer -> outer instanceof Prose
                        || outer.getStyleClass().contains("peg-place")
                        || outer.getStyleClass().contains("move-arrow")
                        || outer.getStyleClass().contains("tile"))) {
            return false;
        }
        return node instanceof Text text
                        && !text.getText().isBlank()
                        && !text.getStyleClass().contains("cell-letter")
                || node instanceof ButtonBase
                || node instanceof Prose
                || Stream.of("board-frame", "peg-board", "peg-place", "feedback", "card", "banner", "spinner", "slider")
                        .anyMatch(node.getStyleClass()::contains);
    }

    private static boolean isBox(Node node) {
        return node instanceof ButtonBase
                || Stream.of("card", "banner", "item", "sheet-card", "peg-row", "text-field", "notice")
                        .anyMatch(node.getStyleClass()::contains);
    }

    /** What has been scrolled out of view, even in part, is not judged. */
    private static boolean isUnclipped(Node node) {
        Bounds bounds = outer(node);
        return above(node)
                .filter(outer -> outer.getClip() != null)
                .map(outer -> outer.localToScene(outer.getClip().getBoundsInParent()))
                .allMatch(view -> view.getMinY() <= bounds.getMinY() + 1 && bounds.getMaxY() <= view.getMaxY() + 1);
    }

    private static Stream<Node> above(Node node) {
        return Stream.iterate(node.getParent(), Objects::nonNull, Node::getParent)
                .map(Node.class::cast);
    }

    /** A text flow's lines may reach beyond its own box. */
    private static Bounds outer(Node node) {
        return node.localToScene(node instanceof Prose ? node.getBoundsInLocal() : node.getLayoutBounds());
    }

    private static Bounds inner(Node node) {
        Bounds bounds = outer(node);
        double slack = Math.min(
                SLACK * node.getParent().getLocalToSceneTransform().getMxx(),
                Math.min(bounds.getWidth(), bounds.getHeight()) / 2);
        return new BoundingBox(
                bounds.getMinX() + slack,
                bounds.getMinY() + slack,
                bounds.getWidth() - 2 * slack,
                bounds.getHeight() - 2 * slack);
    }

    private static String name(Node node) {
        return node instanceof Text text
                ? "'" + text.getText() + "'"
                : node instanceof Prose prose
                        ? "'" + prose.getText() + "'"
                        : node instanceof Labeled labeled
                                ? "[" + labeled.getText() + "]"
                                : node.getStyleClass().toString();
    }
}
