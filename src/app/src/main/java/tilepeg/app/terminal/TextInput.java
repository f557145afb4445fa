package tilepeg.app.terminal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.OptionalInt;
import tilepeg.engine.game.BadInputException;

/** Reads characters or lines from a stream. It is UTF-8 whatever the locale, and skips line ends and a byte-order mark. */
public final class TextInput {
    private static final int LONGEST_LINE_BYTES = 64 * 1024;
    private static final int BYTE_ORDER_MARK = 0xFEFF;

    private final Reader reader;
    private boolean atStart = true;
    private boolean afterReturn;

    public TextInput(InputStream in) {
        reader = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
    }

    /** The next character that is no line end, or empty at the end of the input. */
    public OptionalInt character() throws IOException {
        int character = read();
        while (character == '\n') {
            character = read();
        }
        return character < 0 ? OptionalInt.empty() : OptionalInt.of(character);
    }

    /**
     * The next line, in which a tab at either end may be a blank cell, or empty at the end of the input.
     *
     * @throws BadInputException if the line is too long. All of it has then been read, and none of it kept.
     */
    public Optional<String> line() throws IOException {
        int character = read();
        if (character < 0) {
            return Optional.empty();
        }
        StringBuilder line = new StringBuilder();
        long bytes = 0;
        for (; character >= 0 && character != '\n'; character = read()) {
            bytes += character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
            if (bytes <= LONGEST_LINE_BYTES) {
                line.appendCodePoint(character);
            }
        }
        if (bytes > LONGEST_LINE_BYTES) {
            throw new BadInputException("input.long-line", LONGEST_LINE_BYTES / 1024);
        }
        return Optional.of(line.toString());
    }

    /** A whole code point, with each kind of line end as one line feed. It never waits for more than it needs. */
    private int read() throws IOException {
        int unit = reader.read();
        if (atStart && unit == BYTE_ORDER_MARK || afterReturn && unit == '\n') {
            unit = reader.read();
        }
        atStart = false;
        afterReturn = unit == '\r';
        if (unit >= 0 && Character.isHighSurrogate((char) unit)) {
            return Character.toCodePoint((char) unit, (char) reader.read());
        }
        return afterReturn ? '\n' : unit;
    }
}
