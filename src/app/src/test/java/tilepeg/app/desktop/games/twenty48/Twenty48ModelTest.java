package tilepeg.app.desktop.games.twenty48;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.ModelTest;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.games.twenty48.Twenty48Tutor;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Session;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

class Twenty48ModelTest extends ModelTest {
    private Session<Twenty48, Direction> session;
    private Twenty48Model model;

    @BeforeEach
    void begin() {
        GameModel<Twenty48, Direction> game = tiles();
        session = game.session();
        session.send(new Command.Begin<>(
                Game.begin(Twenty48.start(1, Board.parse(". 512 512/. . ./. . .")), new Purpose.Play())));
        model = new Twenty48Model(game, new Twenty48Tutor());
    }

    @Test
    void theFiguresFollowAMove() {

        session.send(new Command.Play<>(Direction.LEFT));

        assertThat(List.of(
                        model.getScore().get(),
                        model.getBest().get(),
                        model.getLargest().get().toString()))
                .containsExactly("1,024", "1,024", "1024");
    }

    @Test
    void aHintThatIsOvertakenByAMoveIsNeitherShownNorCountedAsHelp() {
        model.getCoach().askHint();
        session.send(new Command.Play<>(Direction.LEFT));
        runWaiting();
        assertThat(model.getCoach().getMarks().get().best()).isEmpty();
        assertThat(model.getBestCaption().get()).isEqualTo("Best");

        model.getCoach().askHint();
        runWaiting();
        assertThat(model.getCoach().getMarks().get().best()).isPresent();
        assertThat(model.getBestCaption().get()).isEqualTo("Assisted best");
    }

    @Test
    void autoplayPausesBetweenMovesAndStopsWhenThePlayerActs() {
        model.getCoach().autoplay().set(true);
        runWaiting();
        passTime();
        assertThat(model.getMoves().get()).isEqualTo("2");

        session.send(new Command.Undo<>());
        passTime();
        assertThat(model.getMoves().get()).isEqualTo("1");
    }
}
