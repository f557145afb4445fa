package tilepeg.app.learn.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class RatingTest {
    private static final Instant NOW = Instant.parse("2026-03-05T12:00:00Z");

    @Test
    void itGivesTheWorkedExampleOfGlickmansPaper() {
        Rating after = new Rating(1500, 200, 0.06)
                .after(List.of(
                        new Rating.Result(1400, 30, true),
                        new Rating.Result(1550, 100, false),
                        new Rating.Result(1700, 300, false)));

        assertThat(after.value()).isCloseTo(1464.06, within(0.02));
        assertThat(after.deviation()).isCloseTo(151.52, within(0.01));
        assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001));
    }

    @Test
    void theWeeksGainLeavesOutOlderTries() {
        RatingHistory.Try old = new RatingHistory.Try(900, true, NOW.minus(Duration.ofDays(8)));
        RatingHistory history = RatingHistory.of(List.of(old, new RatingHistory.Try(900, false, NOW)), NOW);

        assertThat(history.latest()).hasSize(3);
        assertThat(history.weekGain())
                .isNegative()
                .isEqualTo(history.now().rounded()
                        - RatingHistory.of(List.of(old), NOW).now().rounded());
    }
}
