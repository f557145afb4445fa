package tilepeg.app.desktop.screens.replay;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.ModelTest;
import tilepeg.app.text.Messages;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;

class ReplayModelTest extends ModelTest {
    @Test
    void aReplayPlaysToItsEndThenFromTheStartAndStoresNothing() {
        ReplayModel<Mastermind, Code> model = new ReplayModel<>(
                pegs(), guessed("3456", "1122", "3456"), 100, position -> Messages.verbatim(position.isWon()));

        model.play();
        passTime();
        assertThat(model.getProgress().get()).isEqualTo("Guess 1 of 2");
        passTime();
        assertThat(model.getCaption().get()).isEqualTo("true");
        assertThat(model.playing().getValue()).isFalse();

        model.play();
        model.pause();
        passTime();
        assertThat(model.cursor()).isZero();
        assertThat(sessions.library().catalogue().entries()).isEmpty();
    }
}
