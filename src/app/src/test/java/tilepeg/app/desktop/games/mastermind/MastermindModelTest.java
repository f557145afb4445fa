package tilepeg.app.desktop.games.mastermind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import javafx.beans.property.SimpleBooleanProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.ModelTest;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.games.mastermind.board.Spotlight;
import tilepeg.app.desktop.games.mastermind.hints.Hint;
import tilepeg.app.games.mastermind.MastermindTutor;
import tilepeg.app.games.mastermind.words.StepPhrases;
import tilepeg.app.input.Key;
import tilepeg.app.input.SessionActions;
import tilepeg.app.library.records.Entry;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.text.Words;
import tilepeg.coach.mastermind.proof.Claim;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Draft;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Notes;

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

    private Hint ask() {
        model.askHint();
        runWaiting();
        return model.steps().shown().getValue().orElseThrow();
    }

    private static String title(Hint hint) {
        return Words.of(hint.remark().orElseThrow().title());
    }

    @Test
    void aHintPointsThenTellsThenSaysWhatIsLeftAndFillsTheRow() {
        assertThat(title(ask())).isEqualTo("Look at row 1");
        assertThat(model.getBoard().get().spotlight()).isEqualTo(Spotlight.on(List.of(0)));
        assertThat(game.marks().getValue()).isEqualTo("Assisted");

        assertThat(Words.of(StepPhrases.inFull(ask().steps())))
                .isEqualTo("Row 1 scored nothing. So there is no 1 or 2.");
        assertThat(model.getBoard().get().spotlight().proposed()).hasSize(2);
        assertThat(title(ask())).isEqualTo("256 codes remain");

        Hint guess = ask();
        assertThat(title(guess))
                .isEqualTo("Best guess: "
                        + model.getBoard().get().draft().orElseThrow().code().orElseThrow());
        assertThat(guess.steps()).hasSize(1);
    }

    @Test
    void aHintStartsFromTheNotesAndFirstSaysIfOneIsWrong() {
        type("4343\n");
        model.notes().set(Notes.parse("0x1 0x2 1=4"));

        assertThat(title(ask())).isEqualTo("One of your notes is wrong");
        assertThat(model.getBoard().get().spotlight().doubted()).containsExactly(Claim.is(0, 4));
        assertThat(title(ask())).isEqualTo("Look at row 2");
    }

    @Test
    void hintsThatAreAskedForFasterThanTheyComeAreAllGiven() {
        model.askHint();

        assertThat(ask().steps()).hasSize(1);
    }

    @Test
    void aClickChoosesAPegForHoldingAndASecondTakesItOut() {
        type("3345");
        model.entry().row().pick(1);
        model.hold();
        assertThat(model.entry().row().draft())
                .extracting(Draft::holes, Draft::held)
                .containsExactly(List.of(3, 3, 4, 5), Set.of(1));

        model.entry().row().pick(1);
        assertThat(model.entry().row().draft().holes()).containsExactly(3, 0, 4, 5);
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
