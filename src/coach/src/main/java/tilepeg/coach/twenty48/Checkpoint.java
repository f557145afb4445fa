package tilepeg.coach.twenty48;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import tilepeg.engine.game.BadInputException;

/** A model on disk, whole, so that training can go on from it: a mark, the moves so far, then the arrays as floats. */
final class Checkpoint {
    private static final long MARK = 0x5450_434B_0000_0001L;
    private static final int CHUNK_FLOATS = 1 << 18;

    private Checkpoint() {}

    /** Writes beside the file and then takes its place, so that a kill leaves the last checkpoint as it was. */
    static void write(Model model, Path file) throws IOException {
        Path partial = file.resolveSibling(file.getFileName() + ".part");
        try (OutputStream out = Files.newOutputStream(partial)) {
            out.write(ByteBuffer.allocate(2 * Long.BYTES)
                    .putLong(MARK)
                    .putLong(model.moves.get())
                    .array());
            ByteBuffer chunk = chunk();
            for (float[] array : List.of(model.weights, model.errors)) {
                for (int at = 0; at < array.length; at += CHUNK_FLOATS) {
                    chunk.asFloatBuffer().put(array, at, CHUNK_FLOATS);
                    out.write(chunk.array());
                }
            }
        }
        Files.move(partial, file, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.ATOMIC_MOVE);
    }

    static void read(Path file, Model model) throws IOException {
        try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
            if (in.readLong() != MARK) {
                throw new BadInputException(file + " is not a checkpoint of this version's training");
            }
            model.resumeAt(in.readLong());
            ByteBuffer chunk = chunk();
            for (float[] array : List.of(model.weights, model.errors)) {
                for (int at = 0; at < array.length; at += CHUNK_FLOATS) {
                    in.readFully(chunk.array());
                    chunk.asFloatBuffer().get(array, at, CHUNK_FLOATS);
                }
            }
        } catch (EOFException cut) {
            throw new BadInputException("the checkpoint " + file + " is cut short");
        }
    }

    private static ByteBuffer chunk() {
        return ByteBuffer.allocate(CHUNK_FLOATS * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    }
}
