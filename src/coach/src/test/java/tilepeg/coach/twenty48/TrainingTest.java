package tilepeg.coach.twenty48;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import tilepeg.engine.game.BadInputException;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TrainingTest {
    private static final long MOVES = 500_000;

    private Path folder;
    private byte[] weights;

    @BeforeAll
    void train(@TempDir Path temporary) throws IOException {
        folder = temporary;
        new Training(MOVES, 1, 1, folder.resolve("checkpoint"), folder.resolve("weights")).run(report -> {});
        weights = Files.readAllBytes(folder.resolve("weights"));
    }

    private static Network read(byte[] file) throws IOException {
        return Network.read(new ByteArrayInputStream(file), "w");
    }

    /** Greedy play by a network that knows nothing scores about 3,000. */
    @Test
    void aShortRunReallyLearns() throws IOException {
        Network network = read(weights);

        assertThat(new Twenty48Coach(() -> network)
                        .play(200, 1, Lookahead.toDepth(1), 1, share -> {})
                        .meanScore())
                .isGreaterThan(9000);
    }

    @Test
    void aRunGoesOnFromItsCheckpoint() throws IOException {
        List<Training.Report> reports = new ArrayList<>();
        new Training(MOVES, 1, 1, folder.resolve("checkpoint"), folder.resolve("again")).run(reports::add);

        assertThat(reports).isEmpty();
        assertThat(Files.readAllBytes(folder.resolve("again"))).isEqualTo(weights);
    }

    @Test
    void aDamagedWeightsFileGetsAClearMessage() {
        assertThatThrownBy(() -> read(new byte[0])).hasMessage("cannot use the weights file w: it is cut short");
        assertThatThrownBy(() -> read(Arrays.copyOf(weights, weights.length - 1)))
                .hasMessageContaining("cut short");
        assertThatThrownBy(() -> read(new byte[99])).hasMessageContaining("not a weights file");
    }

    @Test
    void soDoesAnyChangedByte() {
        Random random = new Random(1);
        for (int trial = 0; trial < 24; trial++) {
            byte[] file = weights.clone();
            file[trial < 16 ? trial : random.nextInt(file.length)] ^= (byte) (1 + random.nextInt(255));

            assertThatThrownBy(() -> read(file)).isInstanceOf(BadInputException.class);
        }
    }
}
