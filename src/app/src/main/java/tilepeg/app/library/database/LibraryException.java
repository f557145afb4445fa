package tilepeg.app.library.database;

import org.jspecify.annotations.Nullable;
import tilepeg.engine.game.ForeseenException;
import tilepeg.engine.game.Phrase;

/** The library cannot be read or written just now. */
public final class LibraryException extends ForeseenException {
    private static final long serialVersionUID = 1L;

    public LibraryException(Phrase reason, @Nullable Throwable cause) {
        super(reason, cause);
    }
}
