package tilepeg.app.games.twenty48.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tilepeg.app.text.Messages;
import tilepeg.coach.twenty48.flaws.Flaw;
import tilepeg.coach.twenty48.review.Moment;
import tilepeg.engine.twenty48.Direction;

class StoryPhrasesTest {
    @Test
    void twoSlipsOfOneThemeNameItOnce() {
        assertThat(told(Flaw.Kind.RISKS_THE_END, Flaw.Kind.MAY_END_AT_ONCE))
                .isEqualTo("Move 71 risked a dead end. So did move 80.");
    }

    @Test
    void twoSlipsOfDifferentThemesNameBoth() {
        assertThat(told(Flaw.Kind.MISSES_A_MERGE, Flaw.Kind.MAY_END_AT_ONCE))
                .isEqualTo("Move 71 passed up a merge. Move 80 risked a dead end.");
    }

    private static String told(Flaw.Kind first, Flaw.Kind second) {
        return Messages.ENGLISH.of(StoryPhrases.twoSlips(moment(71, first), moment(80, second)));
    }

    private static Moment moment(int number, Flaw.Kind kind) {
        Flaw flaw = new Flaw(kind, List.of(), List.of(), List.of());
        return new Moment(number, Direction.UP, Direction.LEFT, 0.5, 0.1, flaw);
    }
}
