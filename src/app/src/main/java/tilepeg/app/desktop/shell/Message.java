package tilepeg.app.desktop.shell;

import tilepeg.app.play.Words;

/** Something that a screen says in place: a win, a loss, a hint or a refusal. */
public record Message(Tone tone, String title, String detail) {
    public static final Message NONE = new Message(Tone.QUIET, "", "");

    /** Says why something could not be done. */
    public static Message refusal(RuntimeException cause) {
        return new Message(Tone.BAD, "", Words.sentence(cause.getMessage()));
    }

    /** How a message looks. Each name is a CSS pseudo-class. */
    public enum Tone {
        QUIET,
        INFO,
        GOOD,
        BAD
    }
}
