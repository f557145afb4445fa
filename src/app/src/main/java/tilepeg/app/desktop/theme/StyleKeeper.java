package tilepeg.app.desktop.theme;

import java.util.HashSet;
import java.util.Set;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Parent;

/**
 * Goes on using every style sheet that a screen has had. JavaFX drops a sheet with its last user and parses it again for the next, and its
 * caches then hold on to the copies.
 */
public final class StyleKeeper extends Group {
    private final Set<String> kept = new HashSet<>();

    public StyleKeeper() {
        setManaged(false);
    }

    /** Call it while the view is still in the window. */
    public void keepThoseOf(Parent view) {
        for (String sheet : view.getStylesheets()) {
            if (kept.add(sheet)) {
                Group user = new Group();
                user.getStylesheets().add(sheet);
                getChildren().add(user);
                user.applyCss();
            }
        }
        for (Node child : view.getChildrenUnmodifiable()) {
            if (child instanceof Parent inner) {
                keepThoseOf(inner);
            }
        }
    }
}
