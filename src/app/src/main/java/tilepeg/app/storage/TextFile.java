package tilepeg.app.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import tilepeg.engine.game.BadInputException;

/** Reads a small text file however an editor saved it: UTF-8 or UTF-16, with or without a byte-order mark. */
final class TextFile {
    private static final int MOST_BYTES = 16 << 20;

    private TextFile() {}

    static String read(Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInputException("it is a folder");
        }
        try (InputStream in = Files.newInputStream(file)) {
            // Reading one byte more, and not asking for the size, also stops a pipe or a device that never ends.
            return decode(in.readNBytes(MOST_BYTES + 1));
        } catch (IOException failure) {
            throw new BadInputException(Faults.reason(failure));
        }
    }

    static String decode(byte[] bytes) {
        if (bytes.length > MOST_BYTES) {
            throw new BadInputException("it is larger than 16 MB");
        }
        try {
            String text =
                    charset(bytes).newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException notText) {
            throw new BadInputException("it is not whole UTF-8 or UTF-16 text");
        }
    }

    /** JSON starts with an ASCII character, so a zero byte beside it shows UTF-16 even without a mark. */
    private static Charset charset(byte[] bytes) {
        if (bytes.length >= 2 && (bytes[0] == (byte) 0xFF || bytes[1] == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        if (bytes.length >= 2 && (bytes[0] == (byte) 0xFE || bytes[0] == 0)) {
            return StandardCharsets.UTF_16BE;
        }
        return StandardCharsets.UTF_8;
    }
}
