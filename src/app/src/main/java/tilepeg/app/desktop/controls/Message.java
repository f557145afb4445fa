package tilepeg.app.desktop.controls;

import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** Something that a screen says in place: a win, a loss, a hint or a refusal. */
public record Message(Tone tone, String title, String detail) {
    public static final Message NONE = new Message(Tone.QUIET, "", "");

    public static Message of(Tone tone, Phrase detail) {
        return new Message(tone, "", Words.of(detail));
    }

    public static Message of(Tone tone, Phrase title, Phrase detail) {
        return new Message(tone, Words.of(title), Words.of(detail));
    }

    /** Says why something could not be done. A reason that speaks of keys has a twin for the window, which does not. */
    public static Message refusal(Phrase reason) {
        String twin = "window." + reason.key();
        return new Message(Tone.BAD, "", Words.sentence(Words.bundle().containsKey(twin) ? Phrase.of(twin) : reason));
    }

    /** How a message looks. Each name is a CSS pseudo-class. */
    public enum Tone {
        QUIET,
        INFO,
        GOOD,
        BAD,
        REWARD
    }
}
