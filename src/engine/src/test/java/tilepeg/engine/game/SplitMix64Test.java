package tilepeg.engine.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SplitMix64Test {
    @Test
    void agreesWithTheJdksSplitMix() {
        SplitMix64 ours = new SplitMix64(1234567);
        SplittableRandom reference = new SplittableRandom(1234567);
        for (int draw = 0; draw < 100; draw++) {
            assertThat(ours.nextLong()).isEqualTo(reference.nextLong());
        }
    }

    @Property(seed = "1")
    void aDrawnSeedFitsAJsonNumber(@ForAll long seed) {
        assertThat(new SplitMix64(seed).nextSeed()).isBetween(0L, (1L << 53) - 1);
    }
}
