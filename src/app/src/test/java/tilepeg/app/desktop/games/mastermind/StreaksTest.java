package tilepeg.app.desktop.games.mastermind;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilepeg.app.library.records.Entry;
import tilepeg.app.session.Mode;
import tilepeg.app.session.definition.Status;

class StreaksTest {
    @ParameterizedTest
    @CsvSource({"'', 0, 0", "WWLWWWLW, 1, 3", "WWL, 0, 2"})
    void aLossEndsAStreak(String results, int present, int longest) {
        List<Entry> games = results.chars()
                .mapToObj(result -> new Entry(
                        1,
                        "mastermind",
                        "",
                        Mode.PLAYED,
                        result == 'W' ? Status.WON : Status.LOST,
                        false,
                        4,
                        Map.of(),
                        Instant.EPOCH,
                        OptionalDouble.empty()))
                .toList();

        assertThat(MastermindResultsModel.Streaks.of(games))
                .isEqualTo(new MastermindResultsModel.Streaks(present, longest));
    }
}
