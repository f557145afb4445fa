package tilepeg.app.desktop.shell;

/** Plays every animation, at the speed that the player chose. */
public final class Motion {
    private double rate = 1;

    /** Sets the speed, where 1 is normal and 0 skips each animation to its end. */
    public void setRate(double newRate) {
        rate = newRate;
    }

    public void play(Tween tween) {
        tween.start(rate);
    }
}
