package tilepeg.coach.twenty48.network;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tilepeg.coach.concurrent.WorkerPool;

/**
 * Reads a weights file. After a mark, one {@link PackedPart} holds the baseline as floats. Then each table has four: the
 * small table as shorts; a bit for each large weight that is present; those weights' high bytes; and their low bytes.
 */
public final class WeightsReader {
    public static final long MARK = 0x5450_5754_0000_0002L;

    private WeightsReader() {}

    /**
     * The network, with each small table added into its large one.
     *
     * @throws BadInputException if this is no whole weights file
     */
    static Network read(InputStream file) throws IOException {
        List<PackedPart> parts = WeightsFile.parts(file, Map.of(MARK, 1 + Tuples.TABLES * PackedTable.PARTS));
        short[] weights = new short[Places.COUNT];
        try (WorkerPool workers = new WorkerPool(Math.min(Tuples.TABLES, WorkerPool.cores()))) {
            workers.share(Tuples.TABLES, (worker, table) -> {
                int first = 1 + table * PackedTable.PARTS;
                new PackedTable(table, parts.subList(first, first + PackedTable.PARTS)).unpack(weights);
            });
        }
        return new Network(baseline(parts.get(0)), weights);
    }

    private static float[] baseline(PackedPart part) {
        float[] baseline = new float[Baseline.SIZE];
        ByteBuffer.wrap(part.whole(baseline.length * Float.BYTES))
                .asFloatBuffer()
                .get(baseline);
        if (!IntStream.range(0, baseline.length).allMatch(slot -> Float.isFinite(baseline[slot]))) {
            throw PackedPart.damaged();
        }
        return baseline;
    }
}
