package tilepeg.app.desktop.screens.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.ModelTest;
import tilepeg.app.desktop.theme.PreferencesModel;

class EarlierAnalysesTest extends ModelTest {
    @Test
    void aLongAnalysisOutlastsAnyNumberOfShortOnes() {
        EarlierAnalyses earlier = new EarlierAnalyses(new PreferencesModel(library), "test");
        earlier.keep("long", 3500, Instant.EPOCH);
        for (int count = 0; count < 100; count++) {
            earlier.keep("short " + count / 2, 5, Instant.EPOCH);
        }

        assertThat(earlier.latestFirst())
                .extracting(EarlierAnalyses.Kept::written)
                .hasSize(30)
                .startsWith("short 49", "short 48")
                .endsWith("long");
    }
}
