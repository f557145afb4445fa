package tilepeg.engine.mastermind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NotesTest {
    private static Notes stepped(Notes notes, int hole, int colour) {
        return notes.stepped(new Notes.Spot(hole, colour), Rules.CLASSIC);
    }

    @Test
    void aSpotGoesFromImpossibleToSureAndBack() {
        Notes once = stepped(Notes.NONE, 2, 10);
        Notes twice = stepped(once, 2, 10);

        assertThat(List.of(once, twice, stepped(twice, 2, 10)))
                .map(Notes::toString)
                .containsExactly("2x0", "2=0", "");
    }

    @Test
    void aHoleHasOneSureColourAndACrossedColourIsSureNowhere() {
        assertThat(stepped(Notes.parse("1=3 1x4"), 1, 4)).hasToString("1=4");
        assertThat(stepped(Notes.parse("1=3"), Notes.HOW_MANY, 3).sure(1)).isEmpty();
        assertThat(Notes.parse("1=3 0x3").at(new Notes.Spot(1, 4))).isEqualTo(Notes.Mark.OPEN);
    }

    @Test
    void anAmountGoesRoundAndIsWrittenDown() {
        assertThat(Stream.iterate(Notes.NONE, notes -> stepped(notes, Notes.HOW_MANY, 5))
                        .limit(8))
                .map(Notes::toString)
                .containsExactly("", "0x5", "5:1-6", "5:1-1", "5:2-6", "5:2-2", "5:3-3", "");
        assertThat(Notes.parse("5:0-1").amount(5)).isEqualTo(new Notes.Amount(0, 1));
    }

    @Test
    void whatIsNoNoteIsDropped() {
        assertThat(Notes.parse("a good game\t2x4 0=1 9x1 \"1=2\"")).hasToString("2x4");
    }
}
