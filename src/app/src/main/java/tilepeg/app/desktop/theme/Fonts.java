package tilepeg.app.desktop.theme;

import java.util.List;
import javafx.scene.text.Font;
import tilepeg.app.desktop.controls.Fxml;

/** Inter, which the build puts beside this class. */
public final class Fonts {
    private static boolean loaded;

    private Fonts() {}

    /** Any thread may call, once JavaFX has started, and returns when they are there. If a font cannot be loaded, the system's stands in. */
    public static synchronized void load() {
        if (!loaded) {
            loaded = true;
            for (String weight : List.of("Regular", "SemiBold", "Bold")) {
                Font.loadFont(
                        Fxml.resource(Fonts.class, "Inter-" + weight + ".otf").toExternalForm(), 0);
            }
        }
    }
}
