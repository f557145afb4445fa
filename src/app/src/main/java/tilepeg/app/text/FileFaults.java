package tilepeg.app.text;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import tilepeg.engine.game.ForeseenException;
import tilepeg.engine.game.Phrase;

/** Puts the failures of the file system into a player's words. */
public final class FileFaults {
    private FileFaults() {}

    public static Phrase reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return Phrase.of("fault.missing");
        }
        if (failure instanceof AccessDeniedException) {
            return Phrase.of("fault.denied");
        }
        if (failure instanceof FileAlreadyExistsException) {
            return Phrase.of("fault.in-the-way");
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? Phrase.of("fault.unknown") : Messages.verbatim(reason.toLowerCase(Locale.ROOT));
    }

    public static ForeseenException unreadableInput(IOException failure) {
        return new ForeseenException(Phrase.of("input.unreadable", reason(failure)), failure);
    }
}
