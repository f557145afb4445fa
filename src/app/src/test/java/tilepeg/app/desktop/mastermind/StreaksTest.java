package tilepeg.app.desktop.mastermind;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilepeg.app.storage.Entry;
import tilepeg.app.storage.Origin;
import tilepeg.app.storage.Status;

class StreaksTest {
    @ParameterizedTest
    @CsvSource({"'', 0, 0", "WWLWWWLW, 1, 3", "WWL, 0, 2"})
    void aLossEndsAStreak(String results, int present, int longest) {
        List<Entry> games = results.chars()
                .mapToObj(result -> new Entry(
                        1,
                        "mastermind",
                        "",
                        Origin.PLAYED,
                        result == 'W' ? Status.WON : Status.LOST,
                        false,
                        4,
                        0,
                        0,
                        Instant.EPOCH,
                        OptionalDouble.empty()))
                .toList();

        assertThat(MastermindStatistics.Streaks.of(games))
                .isEqualTo(new MastermindStatistics.Streaks(present, longest));
    }
}
