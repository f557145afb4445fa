package tilepeg.app.games.mastermind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tilepeg.app.text.Words;
import tilepeg.coach.mastermind.deduction.Outlook;

class MastermindPhrasesTest {
    @Test
    void runsOfColoursAreShortenedAndNoHoleIsBrokenOverTwoLines() {
        Outlook outlook =
                new Outlook(1, List.of(List.of(3, 4, 5, 6), List.of(1, 2, 4), List.of(7, 8, 9, 10), List.of(5)));

        assertThat(Words.of(MastermindPhrases.colours(outlook)).replace('\u00A0', '_'))
                .isEqualTo("Hole by hole:  [3-6]  [1_2_4]  [7-9_0]  [5]");
    }
}
