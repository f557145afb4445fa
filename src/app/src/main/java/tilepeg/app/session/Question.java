package tilepeg.app.session;

import tilepeg.app.text.Tokens;
import tilepeg.engine.game.Phrase;

/** The two things that are asked before they are done. */
public enum Question {
    QUIT,
    RESTART;

    /** What a yes does, as a button's label. */
    public Phrase verb() {
        return Tokens.phrase("action", this);
    }

    public Phrase text() {
        return Tokens.phrase("question", this);
    }

    public Phrase consequence() {
        return Tokens.phrase("consequence", this);
    }
}
