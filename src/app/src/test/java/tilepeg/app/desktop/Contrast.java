package tilepeg.app.desktop;

import static tilepeg.app.desktop.WindowTest.descendants;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.PixelReader;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import tilepeg.app.desktop.sheets.Sheet;

/** Finds text that is too faint to read. */
final class Contrast {
    private Contrast() {}

    /** Draws the scene without its texts, and compares each text's colour with the pixel that it would stand on. */
    static List<String> faults(Scene scene) {
        boolean covered = descendants(scene.getRoot())
                .anyMatch(node -> node.getStyleClass().contains("scrim"));
        List<Text> texts = descendants(scene.getRoot())
                .filter(node -> node instanceof Text text && !text.getText().isBlank() && !text.isDisabled())
                .filter(node -> !covered || ancestors(node).anyMatch(above -> above instanceof Sheet))
                .map(Text.class::cast)
                .toList();
        texts.forEach(text -> text.setOpacity(0));
        PixelReader behind = scene.snapshot(null).getPixelReader();
        texts.forEach(text -> text.setOpacity(1));
        List<String> faults = new ArrayList<>();
        for (Text text : texts) {
            Bounds bounds = text.localToScene(text.getLayoutBounds());
            if (ancestors(text)
                    .filter(above -> above.getClip() != null)
                    .allMatch(clipped -> clipped.localToScene(clipped.getClip().getBoundsInParent())
                            .contains(bounds))) {
                double contrast = contrast(
                        (Color) text.getFill(), behind.getColor((int) bounds.getCenterX(), (int) bounds.getCenterY()));
                if (contrast < 4.5) {
                    faults.add("'" + text.getText() + "' has a contrast of " + contrast);
                }
            }
        }
        return faults;
    }

    private static Stream<Node> ancestors(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent);
    }

    /** As WCAG 2 defines it. */
    private static double contrast(Color one, Color other) {
        return (Math.max(luminance(one), luminance(other)) + 0.05)
                / (Math.min(luminance(one), luminance(other)) + 0.05);
    }

    private static double luminance(Color colour) {
        DoubleUnaryOperator linear = part -> part <= 0.04045 ? part / 12.92 : Math.pow((part + 0.055) / 1.055, 2.4);
        return 0.2126 * linear.applyAsDouble(colour.getRed())
                + 0.7152 * linear.applyAsDouble(colour.getGreen())
                + 0.0722 * linear.applyAsDouble(colour.getBlue());
    }
}
