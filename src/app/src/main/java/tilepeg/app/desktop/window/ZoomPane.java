package tilepeg.app.desktop.window;

import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import tilepeg.app.desktop.controls.Nodes;

/**
 * Chooses the layout from the window's shape, and scales its content so that a screen can count on its least room. A
 * large window gives mostly more room, and partly larger controls.
 */
final class ZoomPane extends Region {
    private static final double WIDE_FROM = 1.12;
    private static final double ROOMY_FROM = 780;

    /** So much higher than wide, a window has room to spare under a square board. */
    private static final double LONG_FROM = 450;

    /** The room below which a layout shrinks, the room above which it grows, and by what share of the window's growth. */
    private record Layout(double leastWidth, double leastHeight, double usualWidth, double usualHeight, double growth) {
        double zoom(double width, double height) {
            double shrunk = Math.min(width / leastWidth, height / leastHeight);
            double grown = Math.min(width / usualWidth, height / usualHeight);
            return shrunk < 1 ? Math.max(0.1, shrunk) : 1 + Math.max(0, grown - 1) * growth;
        }
    }

    private static final Layout COLUMN = new Layout(360, 640, 414, 800, 0.7);
    private static final Layout BESIDE = new Layout(1000, 680, 1280, 740, 0.45);

    private final Node content;
    private final Scale scale = new Scale();

    ZoomPane(Node content) {
        this.content = content;
        content.getTransforms().add(scale);
        getChildren().add(content);
    }

    /** Here, and not in the layout, so that the styles have followed by then. */
    @Override
    public void resize(double width, double height) {
        super.resize(width, height);
        boolean wide = width >= WIDE_FROM * height;
        double zoom = (wide ? BESIDE : COLUMN).zoom(width, height);
        scale.setX(zoom);
        scale.setY(zoom);
        Nodes.setState(this, "wide", wide);
        Nodes.setState(this, "narrow", !wide);
        Nodes.setState(this, "roomy", height / zoom >= ROOMY_FROM);
        Nodes.setState(this, "long", (height - width) / zoom >= LONG_FROM);
    }

    @Override
    protected void layoutChildren() {
        content.resizeRelocate(0, 0, getWidth() / scale.getX(), getHeight() / scale.getY());
    }
}
