package tilepeg.app.desktop.input;

import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;

/** Walks the nodes of a view. */
public final class NodeTree {
    private NodeTree() {}

    /** A node and all within it that are visible, in order. */
    public static Stream<Node> shownIn(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        // A scroll pane's content is not among its children until it has been laid out.
        Stream<Node> children = node instanceof ScrollPane scroller
                ? Stream.ofNullable(scroller.getContent())
                : node instanceof Parent parent ? parent.getChildrenUnmodifiable().stream() : Stream.empty();
        return Stream.concat(Stream.of(node), children.flatMap(NodeTree::shownIn));
    }
}
