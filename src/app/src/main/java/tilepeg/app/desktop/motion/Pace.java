package tilepeg.app.desktop.motion;

import javafx.scene.Node;
import javafx.scene.Scene;

/** How fast things move. Every animation in a scene keeps to the scene's pace. */
public enum Pace {
    NONE(0),
    FAST(2),
    NORMAL(1),
    SLOW(0.5);

    private final double rate;

    Pace(double rate) {
        this.rate = rate;
    }

    /** A node that is in no scene does not move. */
    static Pace of(Node node) {
        return node.getScene() != null && node.getScene().getProperties().get(Pace.class) instanceof Pace pace
                ? pace
                : NONE;
    }

    public void applyTo(Scene scene) {
        scene.getProperties().put(Pace.class, this);
    }

    /** How long something takes that takes so long at the normal pace. */
    public long scaled(long millis) {
        return rate == 0 ? 0 : Math.round(millis / rate);
    }

    double rate() {
        return rate;
    }
}
