package tilepeg.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Dimension2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.controls.Choice;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Stepper;
import tilepeg.app.desktop.controls.Switch;
import tilepeg.app.desktop.theme.PreferencesModel;
import tilepeg.app.text.Language;

/** On every screen and sheet, Tab reaches each control, and each shows that it has the focus. */
@Tag("slow")
class TabWalkTest extends Tour {
    private final Set<String> faults = new LinkedHashSet<>();
    private final Set<String> looksSeen = new HashSet<>();

    @Test
    void tabReachesEveryControl() throws IOException {
        tour(Language.ENGLISH, PreferencesModel.Look.LIGHT, stop -> {
            // An Alert has keys of its own.
            if (!alertIsOpen()) {
                for (Dimension2D size : List.of(SIZES.get(1), SIZES.get(3))) {
                    resize(size);
                    walk(stop.name() + " at " + (int) size.getWidth());
                }
            }
        });

        assertThat(String.join("\n", faults)).isEmpty();
        assertThat(looksSeen).hasSizeGreaterThan(20);
    }

    private void walk(String where) {
        Scene scene = stage.getScene();
        Node first = ask(scene::getFocusOwner);
        Set<Node> missed = ask(() -> descendants(scene.getRoot())
                .filter(TabWalkTest::isControl)
                .collect(Collectors.toCollection(LinkedHashSet::new)));
        for (int press = missed.size() + 1; press > 0 && !missed.isEmpty(); press--) {
            onFx(() -> sendChord(KeyCode.TAB));
            onFx(() -> {
                Node reached = scene.getFocusOwner();
                if (missed.remove(reached) && looksSeen.add(lookOf(reached)) && !showsFocus(reached)) {
                    faults.add(where + ": " + reached + " does not show the focus");
                }
            });
        }
        missed.forEach(control -> faults.add(where + ": Tab misses " + control));
        onFx(() -> {
            scene.getRoot().requestFocus();
            first.requestFocus();
        });
    }

    /** A choice's buttons and the places of the notes are reached by the arrows. */
    private static boolean isControl(Node node) {
        return !node.isDisabled()
                && (node instanceof Button
                        || node instanceof Choice
                        || node instanceof Switch
                        || node instanceof Stepper
                        || node instanceof Slider
                        || node instanceof ListView<?> list && !list.getItems().isEmpty()
                        || node.getAccessibleRole() == AccessibleRole.BUTTON
                                && node instanceof Region
                                && !(node.getParent() instanceof Control)
                                && !node.getStyleClass().contains("note"));
    }

    private static String lookOf(Node control) {
        return control.getParent().getStyleClass() + " " + control.getStyleClass();
    }

    private static boolean showsFocus(Node control) {
        int[] focused = pixels(control);
        Stream.of("focused", "focus-visible").forEach(state -> Nodes.setState(control, state, false));
        int[] plain = pixels(control);
        Stream.of("focused", "focus-visible").forEach(state -> Nodes.setState(control, state, true));
        return !Arrays.equals(focused, plain);
    }

    private static int[] pixels(Node control) {
        WritableImage image = control.snapshot(null, null);
        int width = (int) image.getWidth();
        int[] pixels = new int[width * (int) image.getHeight()];
        image.getPixelReader()
                .getPixels(0, 0, width, (int) image.getHeight(), PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return pixels;
    }
}
