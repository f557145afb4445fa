package tilepeg.engine.game;

import org.jspecify.annotations.Nullable;

/** A failure whose cause can be named in a way that a player can act on. */
public class ForeseenException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Phrase reason;

    public ForeseenException(Phrase reason, @Nullable Throwable cause) {
        super(reason.toString(), cause);
        this.reason = reason;
    }

    public final Phrase reason() {
        return reason;
    }
}
