package tilepeg.app.desktop.theme;

import java.io.File;
import java.net.URL;
import java.util.List;
import javafx.scene.text.Font;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.IkonResolverProvider;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Fxml;

/** Inter, which the build puts beside this class, and the icons. */
public final class Fonts {
    /** Where the linked image has them as files. JavaFX would copy a resource into the temporary folder, which may not be usable. */
    public static final String FOLDER = "lib/tilepeg-fonts";

    private static final double ICON_SIZE = 16;

    private static boolean loaded;

    private Fonts() {}

    /** Any thread may call, once JavaFX has started, and returns when they are there. If a font cannot be loaded, the system's stands in. */
    public static synchronized void load() {
        if (!loaded) {
            loaded = true;
            for (String weight : List.of("Regular", "SemiBold", "Bold")) {
                load(Fxml.resource(Fonts.class, "Inter-" + weight + ".otf"));
            }
        }
    }

    /** To be called before the first icon is made, since Ikonli keeps the first loader that it is given. */
    public static void loadIcons() {
        IkonResolverProvider.getInstance(icons -> {
            // Ikonli has a font of its own too, which nothing uses.
            if (icons.supports(Feather.MENU.getDescription())) {
                icons.setFont(load(icons.getFontResource()));
            }
        });
    }

    private static @Nullable Font load(URL resource) {
        File file = new File(System.getProperty("java.home") + "/" + FOLDER, new File(resource.getPath()).getName());
        // JavaFX takes the path of this address as it stands, with no escapes.
        Font font = Font.loadFont("file:" + file, ICON_SIZE);
        return font != null ? font : Font.loadFont(resource.toExternalForm(), ICON_SIZE);
    }
}
