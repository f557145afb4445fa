package tilepeg.app.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlacementTest {
    private static final Rectangle2D LAPTOP = new Rectangle2D(0, 0, 1366, 728);
    private static final Rectangle2D MONITOR = new Rectangle2D(1366, 0, 1920, 1080);

    @Test
    void aWindowComesBackWhereItWas() {
        assertThat(Placement.fit("2000 100 600 900", List.of(LAPTOP, MONITOR)))
                .isEqualTo(new Rectangle2D(2000, 100, 600, 900));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2000 100 600 900", "100 -500 600 900", "", "x y", "1 1 99999999999 1"})
    void aWindowThatCouldNotBeReachedComesBackOnScreen(String stored) {
        assertThat(LAPTOP.contains(Placement.fit(stored, List.of(LAPTOP)))).isTrue();
    }

    @Test
    void aSizeThatNobodyChoseIsNotTaken() {
        assertThat(Placement.fit("2000 100 318 275", List.of(MONITOR))).isEqualTo(Placement.fit("", List.of(MONITOR)));
        assertThat(Placement.fit("2000 100 318 700", List.of(MONITOR))).isEqualTo(new Rectangle2D(2000, 100, 320, 700));
    }

    @Test
    void theFirstWindowIsWideAndFitsAScreenAtTwiceTheScale() {
        Rectangle2D small = new Rectangle2D(0, 0, 683, 364);
        Rectangle2D window = Placement.fit("", List.of(small));
        assertThat(small.contains(window)).isTrue();
        assertThat(window.getWidth()).isGreaterThan(1.5 * window.getHeight());
        assertThat(Placement.fit("", List.of(MONITOR)).getWidth()).isEqualTo(1280);
    }
}
