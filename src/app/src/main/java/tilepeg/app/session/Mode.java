package tilepeg.app.session;

import java.util.ArrayList;
import java.util.List;
import tilepeg.app.text.Tokens;
import tilepeg.engine.game.Phrase;

/** What a session is for. That settles whether its game is saved, whether it counts, and what help does to it. */
public enum Mode {
    PLAYED(true, true),
    /** Begun from a position or a secret that the player chose. */
    PRACTICE(true, false),
    IMPORTED(true, false),
    /** A finished line of play, which is only looked through. */
    REPLAY(false, false),
    /** A board to try things on. */
    SANDBOX(false, false);

    private final boolean saved;
    private final boolean counts;

    Mode(boolean saved, boolean counts) {
        this.saved = saved;
        this.counts = counts;
    }

    /** Whether the library keeps the game. */
    public boolean isSaved() {
        return saved;
    }

    /** Whether the game has a place in the records and the statistics. */
    public boolean counts() {
        return counts;
    }

    /** Whether a hint, autoplay or an undo marks the game as assisted. Where nothing is kept, help is free. */
    public boolean marksHelp() {
        return saved;
    }

    /** Whether the player may add moves. */
    public boolean takesMoves() {
        return this != REPLAY;
    }

    /** What sets a game in this mode apart from an ordinary one. */
    public List<Phrase> marks(boolean assisted) {
        List<Phrase> marks = new ArrayList<>();
        if (!counts) {
            marks.add(Tokens.phrase("mark", this));
        }
        if (assisted) {
            marks.add(Phrase.of("mark.assisted"));
        }
        return marks;
    }

    /** The mode of the game that follows a restart. */
    Mode afterRestart() {
        return saved ? PLAYED : this;
    }
}
