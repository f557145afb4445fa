package tilepeg.app.desktop.screens.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.ModelTest;
import tilepeg.app.desktop.screens.GameModel;
import tilepeg.app.session.Mode;
import tilepeg.app.text.Words;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;

class ReviewModelTest extends ModelTest {
    private ReviewModel<Mastermind, Code> started(GameModel<Mastermind, Code> game) {
        ReviewModel<Mastermind, Code> model =
                new ReviewModel<>(game, guessed("3456", "1122", "1122", "3456"), OptionalLong.empty(), Words::of);
        model.start();
        return model;
    }

    @Test
    void itOpensAtTheWorstMoveWhichCanBeTriedAgain() {
        GameModel<Mastermind, Code> game = pegs();
        ReviewModel<Mastermind, Code> model = started(game);
        assertThat(model.isReady()).isFalse();

        runWaiting();
        assertThat(List.of(model.getHeading(), model.getGrade())).containsExactly("Guess 2: 1122", "Blunder");
        assertThat(model.getReason()).isEqualTo("Its feedback was certain beforehand, so it cost a whole guess.");

        model.tryAgain();
        assertThat(game.session().game().mode()).isEqualTo(Mode.PRACTICE);
        assertThat(game.session().position().moves()).isEqualTo(1);
    }

    @Test
    void aCancelledReviewShowsNothing() {
        ReviewModel<Mastermind, Code> model = started(pegs());

        model.cancel();
        runWaiting();

        assertThat(model.isReady()).isFalse();
    }
}
