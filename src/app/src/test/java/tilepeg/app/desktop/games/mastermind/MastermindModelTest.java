package tilepeg.app.desktop.games.mastermind;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.beans.property.SimpleBooleanProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.ModelTest;
import tilepeg.app.desktop.controls.Drawn;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.games.mastermind.coach.HintStep;
import tilepeg.app.games.mastermind.MastermindTutor;
import tilepeg.app.input.Key;
import tilepeg.app.input.SessionActions;
import tilepeg.app.library.records.Entry;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;

class MastermindModelTest extends ModelTest {
    private GameModel<Mastermind, Code> game;
    private MastermindModel model;

    @BeforeEach
    void begin() {
        game = pegs();
        game.session().send(new Command.Begin<>(Game.of(guessed("3456", "1122"), new Purpose.Play())));
        model = new MastermindModel(game, new MastermindTutor(), new SimpleBooleanProperty());
    }

    private void type(String keys) {
        keys.chars().mapToObj(Key::typing).forEach(key -> model.entry().keymap().type(key, SessionActions.QUIT));
        runWaiting();
    }

    @Test
    void aHintGivesAFactThenWhatIsLeftAndThenFillsTheRow() {
        model.askHint();
        runWaiting();
        assertThat(model.getShownHint().get().orElseThrow())
                .extracting(HintStep::text, HintStep::note)
                .containsExactly(
                        "Row 1 scored nothing, so there is no " + Drawn.of("1") + " or " + Drawn.of("2") + ".",
                        "Hint 1 of 3. A hint marks this game as assisted.");
        assertThat(model.getBoard().get().litRows()).containsExactly(0);
        assertThat(model.getRuledOut().get()).isEmpty();

        model.askHint();
        assertThat(model.getShownHint().get().orElseThrow())
                .extracting(HintStep::title, HintStep::note)
                .containsExactly("256 codes remain", "Hint 2 of 3.");
        assertThat(model.getRuledOut().get()).containsExactly(1, 2);

        model.askHint();
        assertThat(model.getShownHint().get().orElseThrow().title())
                .isEqualTo("Best guess: "
                        + Drawn.of(model.getBoard()
                                .get()
                                .draft()
                                .orElseThrow()
                                .code()
                                .orElseThrow()
                                .toString()));
    }

    @Test
    void aHintPassesOverAFactThatWasUsedUnlessTheRowBreaksIt() {
        type("4343\n");
        model.askHint();
        runWaiting();
        assertThat(model.getBoard().get().litRows()).containsExactly(1);

        model.setAway(true);
        type("1");
        model.askHint();
        runWaiting();
        assertThat(model.getBoard().get().litRows()).containsExactly(0);
    }

    @Test
    void aWinUncoversTheCodeAndIsCounted() {
        type("34\n");
        assertThat(model.getMessage().get().detail()).isEqualTo("Hole 3 is empty: a code has 4 pegs.");
        assertThat(model.getBoard().get().secret()).isEmpty();

        type("56\n");
        assertThat(model.getBoard().get().secret()).isPresent();
        assertThat(model.getWon().get()).isEqualTo("1");
    }

    @Test
    void markedRowsAreHelpToThisGameAndTheNext() {
        assertThat(game.marks().getValue()).isEmpty();
        model.checksRows().setValue(true);
        assertThat(game.marks().getValue()).isEqualTo("Assisted");
        type("3456\nr");
        assertThat(model.getBoard().get().clues()).isEmpty();
        assertThat(game.marks().getValue()).isEqualTo("Assisted");
        assertThat(sessions.library().catalogue().entries())
                .extracting(Entry::assisted)
                .containsExactly(true, true);
    }

    @Test
    void rowsThatAreMarkedElsewhereAreNoHelpUntilThisGameIsInView() {
        model.setAway(true);
        model.checksRows().setValue(true);
        assertThat(game.marks().getValue()).isEmpty();

        model.setAway(false);
        assertThat(game.marks().getValue()).isEqualTo("Assisted");
    }
}
