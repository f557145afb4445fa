package tilepeg.coach.twenty48.late;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.IntUnaryOperator;
import tilepeg.coach.twenty48.network.PackedPart;
import tilepeg.coach.twenty48.network.WeightsFile;

/**
 * The trained late network. Immutable, and 34 MB. Its file is a mark and two {@link PackedPart}s: the high and the low
 * bytes of the weights, whose signs are in their lowest bits so that most high bytes are zero.
 */
public final class LateNetwork implements LateWeights {
    public static final float UNITS_IN_ONE = 1024;

    private static final long MARK = 0x5450_4C57_0000_0001L;
    private static final int PIECE_WEIGHTS = 1 << 18;

    private final short[] weights;

    private LateNetwork(short[] weights) {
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
        byte[] high = new byte[LateTuples.SLOTS];
        byte[] low = new byte[LateTuples.SLOTS];
        for (int slot = 0; slot < LateTuples.SLOTS; slot++) {
            int weight = Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, units.applyAsInt(slot)));
            int folded = weight < 0 ? -2 * weight - 1 : 2 * weight;
            high[slot] = (byte) (folded >> Byte.SIZE);
            low[slot] = (byte) folded;
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(file);
        out.writeLong(MARK);
        PackedPart.write(high, out);
        PackedPart.write(low, out);
        return file.toByteArray();
    }

    @Override
    public float sum(int[] slots, int from) {
        int units = 0;
        for (int at = 0; at < LateTuples.LOOKUPS; at++) {
            units += weights[slots[from + at]];
        }
        return units / UNITS_IN_ONE;
    }

    private static LateNetwork unpack(InputStream file) throws IOException {
        List<PackedPart> parts = WeightsFile.parts(file, MARK, 2);
        short[] weights = new short[LateTuples.SLOTS];
        byte[] high = new byte[PIECE_WEIGHTS];
        byte[] low = new byte[PIECE_WEIGHTS];
        for (int first = 0; first < weights.length; first += PIECE_WEIGHTS) {
            parts.get(0).next(high, PIECE_WEIGHTS);
            parts.get(1).next(low, PIECE_WEIGHTS);
            for (int at = 0; at < PIECE_WEIGHTS; at++) {
                int folded = (Byte.toUnsignedInt(high[at]) << Byte.SIZE) | Byte.toUnsignedInt(low[at]);
                weights[first + at] = (short) ((folded >>> 1) ^ -(folded & 1));
            }
        }
        parts.forEach(PackedPart::finish);
        return new LateNetwork(weights);
    }
}
