package tilepeg.app.desktop.games.mastermind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.ModelTest;
import tilepeg.app.desktop.motion.Pace;
import tilepeg.app.games.mastermind.MastermindTutor;
import tilepeg.app.input.Key;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Rules;

class MakerModelTest extends ModelTest {
    private MakerModel model;

    @BeforeEach
    void begin() {
        model = new MakerModel(
                new MastermindTutor(), library.threads(), new SimpleObjectProperty<>(Pace.NORMAL), Rules.CLASSIC);
    }

    @Test
    void withAKnownCodeTheCoachPausesBeforeEachGuess() {
        model.maker().row().fill(Rules.CLASSIC.parse("1123"));
        model.maker().submit();
        runWaiting();
        assertThat(model.getBoard().get().clues()).isEmpty();

        passTime();
        passTime();
        assertThat(model.getMessage().get().detail()).isEqualTo("The coach took 1 guess.");
        assertThat(sessions.library().catalogue().entries()).isEmpty();
    }

    @Test
    void anAnswerThatNoCodeGivesIsPointedOutAndARestartClearsIt() {
        model.maker().submit();
        runWaiting();
        model.getFeedback().black().choose(3);
        model.getFeedback().white().choose(1);
        model.maker().keymap().press(Key.BACKSPACE);
        assertThat(model.maker().answer()).isEqualTo(new Feedback(3, 0));
        model.getFeedback().white().choose(1);
        model.maker().submit();
        runWaiting();
        assertThat(List.of(
                        model.getMessage().get().title(), model.getRemaining().get()))
                .containsExactly("No code fits row 1", "0");

        model.maker().row().fill(Rules.CLASSIC.parse("1132"));
        model.maker().submit();
        assertThat(model.getMessage().get().title()).isEqualTo("Row 1 is wrong");
        assertThat(model.getMessage().get().detail()).startsWith("It should have got 2 black, 2 white.");

        model.maker().restart(new Rules(2, 6, 10, true));
        assertThat(model.getRemaining().get()).isEqualTo("All");
        assertThat(model.getFeedback().black().options()).containsExactly(0, 1, 2);
    }
}
