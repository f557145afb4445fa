package tilepeg.app.desktop.shell;

import java.util.List;
import javafx.scene.Parent;
import javafx.scene.Scene;

/** Gives a scene our three layers of CSS: colours, meanings and components. */
public final class Theme {
    private static final List<String> LAYERS = List.of("colours.css", "meanings.css", "components.css");

    /** An Alert needs no such call: it takes its owner's style sheets. */
    void dress(Scene scene) {
        for (String layer : LAYERS) {
            scene.getStylesheets().add(Fxml.resource(Theme.class, layer).toExternalForm());
        }
        tint(scene.getRoot());
    }

    /** Marks the root of a window as the place where the colours are defined. */
    void tint(Parent root) {
        root.getStyleClass().add("themed");
    }
}
