package tilepeg.coach.twenty48.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilepeg.coach.twenty48.late.Formation;
import tilepeg.coach.twenty48.late.Greedy;
import tilepeg.coach.twenty48.late.LateNetwork;
import tilepeg.coach.twenty48.late.LateTuples;
import tilepeg.coach.twenty48.late.LateWeights;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.coach.twenty48.network.PackedPart;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Odds;

@Tag("long")
class LateTrainingTest {
    @Test
    void aShortRunLearnsAndGoesOnFromItsCheckpoint(@TempDir Path folder) throws IOException {
        Path checkpoint = folder.resolve("checkpoint");
        new Training(600_000, 1, 1, checkpoint, folder.resolve("weights")).runLate(report -> {});
        byte[] file = Files.readAllBytes(folder.resolve("weights"));
        LateModel model = new LateModel();
        double untrained = meanMoves(model);
        model.state().read(checkpoint);
        LateNetwork network = LateNetwork.read(new ByteArrayInputStream(file), "w");

        assertThat(model.moves.get()).isGreaterThanOrEqualTo(600_000);
        assertThat(meanMoves(network)).isGreaterThan(2 * untrained);
        int[] slots = new int[LateTuples.LOOKUPS];
        LateTuples.list(Bitboard.inCell(Formation.LARGEST, Bitboard.CELLS - 1) + 1, slots, 0);
        assertThat(network.sum(slots, 0)).isCloseTo(model.sum(slots, 0), within(0.1f));
        assertThatThrownBy(() -> new Model().state().read(checkpoint)).isInstanceOf(BadInputException.class);
        file[file.length / 2]++;
        assertThatThrownBy(() -> LateNetwork.read(new ByteArrayInputStream(file), "w"))
                .isInstanceOf(BadInputException.class);
    }

    @Test
    void weightsAndCheckpointsOfTheFirstFormatFillTheFirstTableAlone(@TempDir Path folder) throws IOException {
        int[] slots = new int[LateTuples.LOOKUPS];
        LateTuples.list(Bitboard.inCell(Formation.LARGEST, Bitboard.CELLS - 1) + 1, slots, 0);
        byte[] low = new byte[LateTuples.FIRST_SLOTS];
        Arrays.fill(low, (byte) 12);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(file);
        out.writeLong(0x5450_4C57_0000_0001L);
        PackedPart.write(new byte[low.length], out);
        PackedPart.write(low, out);
        int[] words = new int[3 * LateTuples.FIRST_SLOTS];
        Arrays.fill(words, Float.floatToRawIntBits(1));
        new Checkpoint(0x5450_4C43_0000_0001L, new AtomicLong(7), new double[0], List.of(words), 0)
                .write(folder.resolve("first"));

        LateNetwork network = LateNetwork.read(new ByteArrayInputStream(file.toByteArray()), "w");
        LateModel model = new LateModel();
        model.state().read(folder.resolve("first"));

        int groupsOfThatFormat = 39;
        assertThat(network.sum(slots, 0) * LateNetwork.UNITS_IN_ONE).isEqualTo(6 * groupsOfThatFormat);
        assertThat(model.sum(slots, 0)).isEqualTo(groupsOfThatFormat);
        assertThat(model.moves).hasValue(7);
    }

    private static double meanMoves(LateWeights weights) {
        SplitMix64 random = new SplitMix64(1);
        Greedy greedy = new Greedy(weights);
        int games = 50;
        int moves = 0;
        for (int game = 0; game < games; game++) {
            greedy.choose(Bitboard.inCell(Formation.LARGEST, Bitboard.CELLS - 1) + 1);
            for (; !greedy.hasEnded(); moves++) {
                greedy.choose(Bitboard.spawn(greedy.afterstate(), random, Odds.USUAL));
            }
        }
        return (double) moves / games;
    }
}
