package tilepeg.app.desktop.screens.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.ModelTest;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.text.Words;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;

class ReviewModelTest extends ModelTest {
    private ReviewModel<Mastermind, Code, ?> started(GameModel<Mastermind, Code> game) {
        ReviewModel<Mastermind, Code, ?> model = new ReviewModel<>(
                game,
                game.coach(),
                Game.of(guessed("3456", "1122", "1122", "3456"), new Purpose.Play()),
                OptionalLong.empty(),
                Words::of);
        model.start();
        return model;
    }

    @Test
    void itOpensAtTheWorstMove() {
        ReviewModel<Mastermind, Code, ?> model = started(pegs());
        assertThat(model.getReady().get()).isFalse();

        runWaiting();
        assertThat(List.of(
                        model.getName().get(),
                        model.getTitle().get(),
                        model.getCost().get()))
                .containsExactly("Guess 2", "Learnt nothing new", "Cost 1.00 guesses");
        assertThat(model.getText().get()).startsWith("You had played this in row 1.");
        assertThat(model.before().cursor()).isEqualTo(1);
    }

    @Test
    void aCancelledReviewShowsNothing() {
        ReviewModel<Mastermind, Code, ?> model = started(pegs());

        model.cancel();
        runWaiting();

        assertThat(model.getReady().get()).isFalse();
    }
}
