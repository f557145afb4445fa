package tilepeg.app.desktop.screens.home;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tilepeg.app.cli.Run;
import tilepeg.app.desktop.ModelTest;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.twenty48.Twenty48;

class CardModelTest extends ModelTest {
    @Test
    void aCardFetchesItsRecordsAndOffersToContinue() {
        playSomeGames();
        CardModel<?, ?> card = new CardModel<>(tiles(), Twenty48.start(0, 4));

        card.refresh();
        assertThat(worded(card.getFigures().get())).containsExactly("Best score: ", "Best tile: ");
        runWaiting();

        assertThat(card.inWords()).matches("Continue 2048\\. 4×4: Best score: \\d+, Best tile: \\d+\\. 3 moves so far");
    }

    @Test
    void aFinishedGameIsNotOffered() {
        playSomeGames();
        CardModel<?, ?> card = new CardModel<>(pegs(), Mastermind.start(0, Rules.CLASSIC));

        card.refresh();
        runWaiting();

        assertThat(card.getVerb().get()).isEqualTo("Play");
        assertThat(worded(card.getFigures().get())).containsExactly("Won: 1", "Lost: 0");
    }

    @Test
    void theRecordsAreThoseOfTheSetupOnOffer() {
        Run.fed("asdw".repeat(50), dataFolder, "2048", "--text", "--seed", "1", "--size", "8");
        Run.fed("asd", dataFolder, "2048", "--text", "--seed", "42");
        CardModel<?, ?> card = new CardModel<>(tiles(), Twenty48.start(0, 4));
        card.refresh();
        runWaiting();
        assertThat(worded(card.getFigures().get())).containsExactly("Best score: 8", "Best tile: 8");
    }

    @Test
    void aDailyGameOnOfferIsCalledSoWithItsDay() {
        Run.fed("asd", dataFolder, "2048", "--text", "--daily=2026-03-01");
        CardModel<?, ?> card = new CardModel<>(tiles(), Twenty48.start(0, 4));

        card.refresh();
        runWaiting();

        assertThat(card.getSetup().get()).isEqualTo("4×4, daily of 1 Mar");
    }
}
