package tilepeg.app.desktop.motion;

import java.util.function.DoubleConsumer;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.scene.Node;

/** An animation that draws itself from the time alone, so that it can be finished at once at any moment. */
public final class Tween extends Transition {
    private final Node node;
    private final double millis;
    private final DoubleConsumer draw;

    /** The consumer is given the milliseconds that have passed, at normal speed. */
    public Tween(Node node, double millis, DoubleConsumer draw) {
        this.node = node;
        this.millis = millis;
        this.draw = draw;
        setCycleDuration(javafx.util.Duration.millis(millis));
        setInterpolator(Interpolator.LINEAR);
    }

    /** How far a phase of an animation has got, from 0 to 1. */
    public static double phase(double now, double start, double length) {
        return Math.max(0, Math.min(1, (now - start) / length));
    }

    /** Fast at first, and slowing to a stop. */
    public static double easeOut(double progress) {
        return 1 - (1 - progress) * (1 - progress);
    }

    /** Out from 0 to 1 and back again. */
    public static double pulse(double progress) {
        return 4 * progress * (1 - progress);
    }

    public void finish() {
        stop();
        draw.accept(millis);
    }

    /** Plays from the beginning, at the pace of the node's scene. */
    public void start() {
        double rate = Pace.of(node).rate();
        stop();
        draw.accept(rate == 0 ? millis : 0);
        if (rate > 0) {
            setRate(rate);
            play();
        }
    }

    @Override
    protected void interpolate(double fraction) {
        draw.accept(fraction * millis);
    }
}
