package tilepeg.coach.twenty48.training;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import tilepeg.coach.twenty48.network.Baseline;
import tilepeg.coach.twenty48.network.Network;
import tilepeg.coach.twenty48.network.PackedPart;
import tilepeg.coach.twenty48.network.SmallTuples;
import tilepeg.coach.twenty48.network.Tuples;
import tilepeg.coach.twenty48.network.WeightsReader;

/** Quantises and compresses a model into the file that {@link WeightsReader} describes. */
final class WeightsWriter {
    private static final int MOST_BYTES = 24_000_000;
    private static final double FIRST_COARSENESS = 64;
    private static final int COARSEST_STEP = 1 << 12;

    private WeightsWriter() {}

    /** Makes a file whose weights are rounded so coarsely. */
    interface Packer {
        byte[] pack(double coarseness) throws IOException;
    }

    static byte[] pack(Model model) throws IOException {
        return finestWithin(MOST_BYTES, FIRST_COARSENESS, coarseness -> pack(model, coarseness));
    }

    static byte[] finestWithin(int mostBytes, double firstCoarseness, Packer packer) throws IOException {
        for (double coarseness = firstCoarseness; ; coarseness *= 1.5) {
            byte[] file = packer.pack(coarseness);
            if (file.length <= mostBytes) {
                return file;
            }
        }
    }

    private static byte[] pack(Model model, double coarseness) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(file);
        out.writeLong(WeightsReader.MARK);
        ByteBuffer baseline = ByteBuffer.allocate(Baseline.SIZE * Float.BYTES);
        for (double points : model.baseline) {
            baseline.putFloat((float) points);
        }
        PackedPart.write(baseline.array(), out);
        int[] steps = IntStream.range(0, VisitCount.LEVELS)
                .map(level -> step(VisitCount.count(level), coarseness))
                .toArray();
        for (int table = 0; table < Tuples.TABLES; table++) {
            int first = table * Tuples.TABLE_SIZE;
            ByteBuffer small = ByteBuffer.allocate(SmallTuples.TABLE_SIZE * Short.BYTES);
            for (int index = 0; index < SmallTuples.TABLE_SIZE; index++) {
                float weight = Model.points(model.small[table * SmallTuples.TABLE_SIZE + index]);
                small.putShort(units(weight / SmallTuples.sharers(table), 1));
            }
            byte[] present = new byte[Tuples.TABLE_SIZE / Byte.SIZE];
            ByteArrayOutputStream high = new ByteArrayOutputStream();
            ByteArrayOutputStream low = new ByteArrayOutputStream();
            for (int index = 0; index < Tuples.TABLE_SIZE; index++) {
                int entry = model.large[first + index];
                short units = entry == 0 ? 0 : units(Model.points(entry), steps[Model.level(entry)]);
                if (units != 0) {
                    int bit = 1 << (index % Byte.SIZE);
                    present[index / Byte.SIZE] |= (byte) bit;
                    high.write(units >> Byte.SIZE);
                    low.write(units);
                }
            }
            for (byte[] part : List.of(small.array(), present, high.toByteArray(), low.toByteArray())) {
                PackedPart.write(part, out);
            }
        }
        return file.toByteArray();
    }

    /**
     * The error that rounding adds to play is a weight's visits times its step squared, so for a given size it is least
     * when steps go as one over the root of the visits. The rarest weights round to nothing, and are left out.
     */
    static int step(double visits, double coarseness) {
        return Integer.highestOneBit((int) Math.max(1, Math.min(COARSEST_STEP, coarseness / Math.sqrt(visits))));
    }

    /** Kept to half a short's range, so that a large and a small weight can be added. */
    private static short units(float weight, int step) {
        long units = (long) Math.round(weight / Network.POINTS_PER_UNIT / step) * step;
        return (short) Math.max(Short.MIN_VALUE / 2, Math.min(Short.MAX_VALUE / 2, units));
    }
}
