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
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Checksum;
import tilepeg.coach.twenty48.network.SmallTuples;
import tilepeg.engine.game.BadInputException;

/**
 * A model on disk, whole, so that training can go on from it: a mark, the moves so far, the baseline, the tables, and a
 * checksum of all that.
 *
 * @param earlierWords how much of a table a checkpoint has whose mark is the one before; 0 if there is no such
 */
@SuppressWarnings("ArrayRecordComponent") // The arrays are the model's own, to be filled in place.
record Checkpoint(long mark, AtomicLong moves, double[] baseline, List<int[]> tables, int earlierWords) {
    private static final int CHUNK_WEIGHTS = SmallTuples.WEIGHTS;

    /** Writes beside the file and then takes its place, so that a kill leaves the last checkpoint as it was. */
    void write(Path file) throws IOException {
        Path partial = file.resolveSibling(file.getFileName() + ".part");
        Checksum checksum = new CRC32();
        try (DataOutputStream out =
                new DataOutputStream(new CheckedOutputStream(Files.newOutputStream(partial), checksum))) {
            out.writeLong(mark);
            out.writeLong(moves.get());
            ByteBuffer numbers = buffer(baseline.length * Double.BYTES);
            numbers.asDoubleBuffer().put(baseline);
            out.write(numbers.array());
            ByteBuffer chunk = buffer(CHUNK_WEIGHTS * Integer.BYTES);
            for (int[] table : tables) {
                for (int at = 0; at < table.length; at += CHUNK_WEIGHTS) {
                    chunk.asIntBuffer().put(table, at, CHUNK_WEIGHTS);
                    out.write(chunk.array());
                }
            }
            out.writeLong(checksum.getValue());
        }
        Files.move(partial, file, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.ATOMIC_MOVE);
    }

    void read(Path file) throws IOException {
        Checksum checksum = new CRC32();
        try (DataInputStream in = new DataInputStream(new CheckedInputStream(Files.newInputStream(file), checksum))) {
            long found = in.readLong();
            boolean isEarlier = earlierWords > 0 && found == mark - 1;
            if (found != mark && !isEarlier) {
                throw new BadInputException("checkpoint.foreign", file);
            }
            moves.set(in.readLong());
            ByteBuffer numbers = buffer(baseline.length * Double.BYTES);
            in.readFully(numbers.array());
            numbers.asDoubleBuffer().get(baseline);
            ByteBuffer chunk = buffer(CHUNK_WEIGHTS * Integer.BYTES);
            for (int[] table : tables) {
                for (int at = 0; at < (isEarlier ? earlierWords : table.length); at += CHUNK_WEIGHTS) {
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
