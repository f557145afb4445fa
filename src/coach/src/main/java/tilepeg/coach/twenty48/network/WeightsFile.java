package tilepeg.coach.twenty48.network;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.ForeseenException;
import tilepeg.engine.game.Phrase;

/** What the files of both networks have in common: a mark, some {@link PackedPart}s, and the words for their faults. */
public final class WeightsFile {
    /** Makes a network of a file's bytes. */
    public interface Reader<T> {
        T read(InputStream in) throws IOException;
    }

    private WeightsFile() {}

    /** Reads a file that lies beside a class. */
    public static <T> T shipped(Class<T> type, String file, Reader<T> reader) {
        try (InputStream in = type.getResourceAsStream(file)) {
            return read(in == null ? InputStream.nullInputStream() : in, Phrase.of("weights.shipped"), reader);
        } catch (IOException failure) {
            throw new ForeseenException(Phrase.of("weights.unreadable"), failure);
        }
    }

    /** Reads a file, which a message calls by the given name: a path or a phrase. */
    public static <T> T read(InputStream in, Object name, Reader<T> reader) throws IOException {
        try {
            return reader.read(in);
        } catch (BadInputException cause) {
            throw new BadInputException("weights.unusable", name, cause.reason());
        }
    }

    /** The parts of a file, which must have one of these marks, and as many parts as go with it. */
    public static List<PackedPart> parts(InputStream file, Map<Long, Integer> countsByMark) throws IOException {
        List<PackedPart> parts = new ArrayList<>();
        try {
            DataInputStream in = new DataInputStream(file);
            int count = countsByMark.getOrDefault(in.readLong(), 0);
            if (count == 0) {
                throw new BadInputException("weights.foreign");
            }
            while (parts.size() < count) {
                parts.add(new PackedPart(in));
            }
        } catch (EOFException cut) {
            throw new BadInputException("file.cut");
        }
        return parts;
    }
}
