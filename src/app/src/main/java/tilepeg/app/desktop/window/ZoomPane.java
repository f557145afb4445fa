package tilepeg.app.desktop.window;

import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;

/** Scales its content with the window, so that every screen can count on at least 400 by 680 units of room. */
final class ZoomPane extends Region {
    static final double LEAST_WIDTH = 400;
    static final double LEAST_HEIGHT = 680;

    /** A larger window gives partly larger controls and partly more room. */
    private static final double GROWTH = 0.6;

    private final Node content;
    private final Scale scale = new Scale();

    ZoomPane(Node content) {
        this.content = content;
        content.getTransforms().add(scale);
        getChildren().add(content);
    }

    @Override
    protected void layoutChildren() {
        double fit = Math.max(0.1, Math.min(getWidth() / LEAST_WIDTH, getHeight() / LEAST_HEIGHT));
        double zoom = fit <= 1 ? fit : 1 + (fit - 1) * GROWTH;
        scale.setX(zoom);
        scale.setY(zoom);
        content.resizeRelocate(0, 0, getWidth() / zoom, getHeight() / zoom);
    }
}
