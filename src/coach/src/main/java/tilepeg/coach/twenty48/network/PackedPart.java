package tilepeg.coach.twenty48.network;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import tilepeg.engine.game.BadInputException;

/**
 * A part of a weights file: its length, its packed length, and its bytes in zlib format, whose checksum shows any damage.
 * It is unpacked a piece at a time, so that loading needs little memory beyond the weights.
 */
public final class PackedPart {
    private static final int MOST_BYTES = Tuples.TABLE_SIZE + SmallTuples.TABLE_SIZE;

    private final Inflater inflater = new Inflater();
    private final int length;

    PackedPart(DataInputStream in) throws IOException {
        length = length(in);
        byte[] packed = new byte[length(in)];
        in.readFully(packed);
        inflater.setInput(packed);
    }

    public static void write(byte[] part, DataOutputStream out) throws IOException {
        byte[] packed = deflate(part);
        out.writeInt(part.length);
        out.writeInt(packed.length);
        out.write(packed);
    }

    static BadInputException damaged() {
        return new BadInputException("file.damaged");
    }

    /** The whole of a part that must be so long. */
    byte[] whole(int count) {
        byte[] bytes = new byte[count];
        next(bytes, count);
        finish();
        return bytes;
    }

    /** Unpacks the next so many bytes to the start of an array. */
    public void next(byte[] bytes, int count) {
        if (inflate(bytes, count) != count) {
            throw damaged();
        }
    }

    /** Reaches the checksum, and must find nothing more before it. */
    public void finish() {
        if (inflate(new byte[1], 1) != 0 || !inflater.finished() || inflater.getBytesWritten() != length) {
            throw damaged();
        }
        inflater.end();
    }

    private int inflate(byte[] bytes, int count) {
        try {
            return count == 0 ? 0 : inflater.inflate(bytes, 0, count);
        } catch (DataFormatException failure) {
            throw damaged();
        }
    }

    private static int length(DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > MOST_BYTES) {
            throw damaged();
        }
        return length;
    }

    private static byte[] deflate(byte[] bytes) throws IOException {
        Deflater deflater = new Deflater();
        // Weights do not repeat in runs, so looking for matches would only cost time.
        deflater.setStrategy(Deflater.HUFFMAN_ONLY);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed, deflater, 1 << 16)) {
            out.write(bytes);
        } finally {
            deflater.end();
        }
        return packed.toByteArray();
    }
}
