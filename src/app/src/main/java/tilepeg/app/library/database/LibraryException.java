package tilepeg.app.library.database;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import tilepeg.app.text.FileFaults;
import tilepeg.engine.game.ForeseenException;
import tilepeg.engine.game.Phrase;

/** The library cannot be read or written just now. */
public final class LibraryException extends ForeseenException {
    private static final long serialVersionUID = 1L;

    public LibraryException(Phrase reason, @Nullable Throwable cause) {
        super(reason, cause);
    }

    public static LibraryException unwritable(Object folder, IOException failure) {
        return new LibraryException(Phrase.of("library.unwritable", folder, FileFaults.reason(failure)), failure);
    }
}
