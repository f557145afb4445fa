package tilepeg.app.desktop.controls;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Map;
import java.util.Objects;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;
import tilepeg.app.text.Words;

/** Loads the FXML and CSS files that stand beside a controller. */
public final class Fxml {
    private Fxml() {}

    /** Loads a view, and fills the controller's {@code @FXML} fields. The view may refer to the values by their names. */
    public static <T extends Parent> T load(Object controller, String file, Map<String, ?> values, Class<T> rootType) {
        FXMLLoader loader = new FXMLLoader(resource(controller.getClass(), file), Words.bundle());
        loader.setController(controller);
        loader.getNamespace().putAll(values);
        try {
            return rootType.cast(loader.load());
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot load the view " + file, failure);
        }
    }

    public static URL resource(Class<?> neighbour, String file) {
        return Objects.requireNonNull(neighbour.getResource(file), file);
    }

    /** Gives a component the style sheet that stands beside a class. */
    public static void style(Parent component, Class<?> neighbour, String file) {
        component.getStylesheets().add(resource(neighbour, file).toExternalForm());
    }
}
