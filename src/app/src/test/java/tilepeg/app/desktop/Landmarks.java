package tilepeg.app.desktop;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;

/** Where the boards, palettes, lists and buttons of a screen stand. */
record Landmarks(Map<String, Bounds> places) {
    private static final List<String> STYLES =
            List.of("board-frame", "peg-board", "secret-row", "notes-grid", "list-view");

    static Landmarks of(Scene scene) {
        Map<String, Bounds> places = new LinkedHashMap<>();
        WindowTest.descendants(scene.getRoot())
                .forEach(node -> nameOf(node)
                        .ifPresent(name -> places.putIfAbsent(name, node.localToScene(node.getLayoutBounds()))));
        return new Landmarks(places);
    }

    /** Those that were there before, and are now somewhere else or of another size. */
    List<String> movedSince(Landmarks before) {
        return places.keySet().stream()
                .filter(before.places::containsKey)
                .filter(name -> !corners(places.get(name)).equals(corners(before.places.get(name))))
                .map(name ->
                        name + " moved from " + corners(before.places.get(name)) + " to " + corners(places.get(name)))
                .toList();
    }

    private static Optional<String> nameOf(Node node) {
        String id = Objects.requireNonNullElse(node.getId(), "");
        // A review's pages have their own pictures, and their own buttons among their text.
        if (Stream.iterate(node, Objects::nonNull, Node::getParent)
                .anyMatch(outer -> outer.getStyleClass().contains("verdict")
                        || outer.getStyleClass().contains("board-picture"))) {
            return Optional.empty();
        }
        return node instanceof ButtonBase && !id.isEmpty() || id.matches("colour-\\d+|palette-\\d+|stopRoom")
                ? Optional.of("#" + id)
                : STYLES.stream().filter(node.getStyleClass()::contains).findFirst();
    }

    private static List<Long> corners(Bounds bounds) {
        return Stream.of(bounds.getMinX(), bounds.getMinY(), bounds.getMaxX(), bounds.getMaxY())
                .map(Math::round)
                .toList();
    }
}
