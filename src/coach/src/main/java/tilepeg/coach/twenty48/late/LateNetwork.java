package tilepeg.coach.twenty48.late;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import tilepeg.coach.twenty48.network.PackedPart;
import tilepeg.coach.twenty48.network.WeightsFile;

/**
 * The trained late network. Immutable, and 25 MB. Its file is a mark and two {@link PackedPart}s for each table: the high and the low
 * bytes of the weights, whose signs are in their lowest bits so that most high bytes are zero.
 */
public final class LateNetwork implements LateWeights {
    public static final float UNITS_IN_ONE = 1024;

    private static final long MARK = 0x5450_4C57_0000_0002L;

    /** A file with the earlier mark has the first table alone, and is worth the same with a second of zeros. */
    private static final Map<Long, Integer> PARTS_BY_MARK = Map.of(MARK - 1, 2, MARK, 4);

    private static final int[] TABLE_STARTS = {0, LateTuples.FIRST_SLOTS, LateTuples.SLOTS};
    private static final int PIECE_WEIGHTS = 1 << 18;

    /** In memory a weight is a byte, on a scale whose steps are under two units near zero and a twentieth of the weight further out. */
    private static final double SCALE_UNITS = 30;

    private static final double SCALE_STEPS = 20;
    private static final int[] UNITS_BY_STEP = IntStream.range(0, 1 << Byte.SIZE)
            .map(step -> (int) Math.round(SCALE_UNITS * StrictMath.sinh((byte) step / SCALE_STEPS)))
            .toArray();

    private final byte[] weights;

    private LateNetwork(byte[] weights) {
        this.weights = weights;
    }

    /** Loads the weights that ship with the app. */
    public static LateNetwork shipped() {
        return WeightsFile.shipped(LateNetwork.class, "late-weights.bin", LateNetwork::unpack);
    }

    /**
     * Loads weights, which a message calls by the given name.
     *
     * @throws BadInputException if they are damaged
     */
    public static LateNetwork read(InputStream in, Object name) throws IOException {
        return WeightsFile.read(in, name, LateNetwork::unpack);
    }

    /** The file for weights that are given by slot, in units. */
    public static byte[] pack(IntUnaryOperator units) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(file);
        out.writeLong(MARK);
        for (int table = 0; table + 1 < TABLE_STARTS.length; table++) {
            byte[] high = new byte[TABLE_STARTS[table + 1] - TABLE_STARTS[table]];
            byte[] low = new byte[high.length];
            for (int at = 0; at < high.length; at++) {
                int weight = Math.max(
                        Short.MIN_VALUE, Math.min(Short.MAX_VALUE, units.applyAsInt(TABLE_STARTS[table] + at)));
                int folded = weight < 0 ? -2 * weight - 1 : 2 * weight;
                high[at] = (byte) (folded >> Byte.SIZE);
                low[at] = (byte) folded;
            }
            PackedPart.write(high, out);
            PackedPart.write(low, out);
        }
        return file.toByteArray();
    }

    @Override
    public float sum(int[] slots, int from) {
        int units = 0;
        for (int at = 0; at < LateTuples.LOOKUPS; at++) {
            units += UNITS_BY_STEP[Byte.toUnsignedInt(weights[slots[from + at]])];
        }
        return units / UNITS_IN_ONE;
    }

    private static LateNetwork unpack(InputStream file) throws IOException {
        List<PackedPart> parts = WeightsFile.parts(file, PARTS_BY_MARK);
        byte[] steps = stepsByFoldedWeight();
        byte[] weights = new byte[LateTuples.SLOTS];
        byte[] high = new byte[PIECE_WEIGHTS];
        byte[] low = new byte[PIECE_WEIGHTS];
        for (int first = 0; first < TABLE_STARTS[parts.size() / 2]; first += PIECE_WEIGHTS) {
            int table = first / LateTuples.FIRST_SLOTS;
            parts.get(2 * table).next(high, PIECE_WEIGHTS);
            parts.get(2 * table + 1).next(low, PIECE_WEIGHTS);
            for (int at = 0; at < PIECE_WEIGHTS; at++) {
                int folded = (Byte.toUnsignedInt(high[at]) << Byte.SIZE) | Byte.toUnsignedInt(low[at]);
                weights[first + at] = steps[folded];
            }
        }
        parts.forEach(PackedPart::finish);
        return new LateNetwork(weights);
    }

    private static byte[] stepsByFoldedWeight() {
        byte[] steps = new byte[1 << Short.SIZE];
        for (int folded = 0; folded < steps.length; folded++) {
            double scaled = ((folded >>> 1) ^ -(folded & 1)) / SCALE_UNITS;
            long step = Math.round(SCALE_STEPS * StrictMath.log(scaled + Math.sqrt(scaled * scaled + 1)));
            steps[folded] = (byte) Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, step));
        }
        return steps;
    }
}
