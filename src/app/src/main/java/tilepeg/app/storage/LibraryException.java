package tilepeg.app.storage;

import org.jspecify.annotations.Nullable;

/** The library cannot be read or written just now. The message says why, in a player's words. */
public final class LibraryException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    LibraryException(String reason, @Nullable Throwable cause) {
        super(reason, cause);
    }
}
