package tilepeg.coach.twenty48;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import tilepeg.engine.game.BadInputException;

/** The trained network: how many points are still to come from a 4×4 afterstate. Immutable, and 134 MB. */
public final class Network {
    /** Weights are shorts, which halves the cache that their lookups need. */
    static final float POINTS_PER_UNIT = 4;

    private final short[] weights;

    private Network(short[] weights) {
        this.weights = weights;
    }

    /** Loads the weights that ship with the app. */
    public static Network shipped() {
        try (InputStream in = Network.class.getResourceAsStream("weights.bin")) {
            return read(in == null ? InputStream.nullInputStream() : in, "that came with the app");
        } catch (IOException failure) {
            throw new UncheckedIOException("the weights that came with the app cannot be read", failure);
        }
    }

    /**
     * Loads weights, which a message calls by the given name.
     *
     * @throws BadInputException if they are damaged
     */
    public static Network read(InputStream in, String name) throws IOException {
        try {
            return new Network(WeightsReader.read(in));
        } catch (BadInputException cause) {
            throw new BadInputException("cannot use the weights file " + name + ": " + cause.getMessage());
        }
    }

    /** Always positive, so that any move is better than none, and a share of a value means something. */
    float value(long afterstate) {
        float points = (upright(afterstate) + upright(Bitboard.transpose(afterstate))) * POINTS_PER_UNIT;
        return points >= 1 ? points : 1 / (2 - points);
    }

    private int upright(long board) {
        long mirrored = Bitboard.mirror(board);
        return one(board) + one(mirrored) + one(Bitboard.flip(board)) + one(Bitboard.flip(mirrored));
    }

    private int one(long board) {
        return weights[Tuples.outerLine(board)]
                + weights[Tuples.innerLine(board)]
                + weights[Tuples.outerBox(board)]
                + weights[Tuples.innerBox(board)];
    }
}
