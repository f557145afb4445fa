package tilepeg.app.desktop.shell;

/** Plays every animation, at the speed that the player chose. */
public final class Motion {
    private final Preferences preferences;

    Motion(Preferences preferences) {
        this.preferences = preferences;
    }

    public void play(Tween tween) {
        tween.start(preferences.pace().get().rate());
    }
}
