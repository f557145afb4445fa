package tilepeg.coach.twenty48.training;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Checksum;
import tilepeg.coach.twenty48.network.Baseline;
import tilepeg.coach.twenty48.network.SmallTuples;
import tilepeg.engine.game.BadInputException;

/**
 * A model on disk, whole, so that training can go on from it: a mark, the moves so far, the baseline, the tables, and a
 * checksum of all that.
 */
final class Checkpoint {
    private static final long MARK = 0x5450_434B_0000_0002L;
    private static final int CHUNK_WEIGHTS = SmallTuples.WEIGHTS;

    private Checkpoint() {}

    /** Writes beside the file and then takes its place, so that a kill leaves the last checkpoint as it was. */
    static void write(Model model, Path file) throws IOException {
        Path partial = file.resolveSibling(file.getFileName() + ".part");
        Checksum checksum = new CRC32();
        try (DataOutputStream out =
                new DataOutputStream(new CheckedOutputStream(Files.newOutputStream(partial), checksum))) {
            out.writeLong(MARK);
            out.writeLong(model.moves.get());
            ByteBuffer baseline = buffer(Baseline.SIZE * Double.BYTES);
            baseline.asDoubleBuffer().put(model.baseline);
            out.write(baseline.array());
            ByteBuffer chunk = buffer(CHUNK_WEIGHTS * Integer.BYTES);
            for (int[] table : List.of(model.small, model.large)) {
                for (int at = 0; at < table.length; at += CHUNK_WEIGHTS) {
                    chunk.asIntBuffer().put(table, at, CHUNK_WEIGHTS);
                    out.write(chunk.array());
                }
            }
            out.writeLong(checksum.getValue());
        }
        Files.move(partial, file, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.ATOMIC_MOVE);
    }

    static void read(Path file, Model model) throws IOException {
        Checksum checksum = new CRC32();
        try (DataInputStream in = new DataInputStream(new CheckedInputStream(Files.newInputStream(file), checksum))) {
            if (in.readLong() != MARK) {
                throw new BadInputException("checkpoint.foreign", file);
            }
            model.moves.set(in.readLong());
            ByteBuffer baseline = buffer(Baseline.SIZE * Double.BYTES);
            in.readFully(baseline.array());
            baseline.asDoubleBuffer().get(model.baseline);
            ByteBuffer chunk = buffer(CHUNK_WEIGHTS * Integer.BYTES);
            for (int[] table : List.of(model.small, model.large)) {
                for (int at = 0; at < table.length; at += CHUNK_WEIGHTS) {
                    in.readFully(chunk.array());
                    chunk.asIntBuffer().get(table, at, CHUNK_WEIGHTS);
                }
            }
            long sum = checksum.getValue();
            if (in.readLong() != sum) {
                throw new BadInputException("checkpoint.damaged", file);
            }
        } catch (EOFException cut) {
            throw new BadInputException("checkpoint.cut", file);
        }
    }

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
