package tilepeg.app.desktop;

import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.text.Text;

/** Picks nodes by #id, .class, .class:state or their text. */
record NodeQuery(String query) {

    /** JavaFX's own lookup passes over pseudo-classes. */
    boolean matches(Node node) {
        if (query.startsWith("#")) {
            return query.substring(1).equals(node.getId());
        }
        if (!query.startsWith(".")) {
            return node instanceof Text text && query.equals(text.getText());
        }
        String[] parts = query.substring(1).split(":");
        return node.getStyleClass().contains(parts[0])
                && (parts.length == 1 || node.getPseudoClassStates().contains(PseudoClass.getPseudoClass(parts[1])));
    }
}
