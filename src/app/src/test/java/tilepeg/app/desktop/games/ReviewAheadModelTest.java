package tilepeg.app.desktop.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.ModelTest;
import tilepeg.app.desktop.games.mastermind.MastermindResultsModel;
import tilepeg.app.games.mastermind.MastermindTutor;
import tilepeg.app.learn.Coach;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

class ReviewAheadModelTest extends ModelTest {
    private final List<Object> reviewed = new ArrayList<>();

    @SuppressWarnings("unchecked")
    private GameModel<Mastermind, Code> watched() {
        MastermindTutor tutor = new MastermindTutor();
        Coach<Mastermind, Code, ?> coach = (Coach<Mastermind, Code, ?>) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Coach.class},
                (proxy, method, args) ->
                        method.getName().equals("reviewAhead") ? reviewed.add(args[0]) : method.invoke(tutor, args));
        GameModel<Mastermind, Code> game = new GameModel<>(library, coach, new MastermindResultsModel());
        game.session().send(new Command.Begin<>(Game.of(guessed("3456", "1122"), new Purpose.Play())));
        return game;
    }

    @Test
    void aGameIsReviewedAheadOnceItIsOverAndThatIsNoHelp() {
        GameModel<Mastermind, Code> game = watched();
        passTime();
        assertThat(reviewed).isEmpty();

        game.session().send(new Command.Play<>(Rules.CLASSIC.parse("3456")));
        passTime();

        assertThat(reviewed).containsExactly(game.session().game().history());
        assertThat(game.session().game().assisted()).isFalse();
    }

    @Test
    void theNextGameHasTheCoachToItself() {
        GameModel<Mastermind, Code> game = watched();

        game.session().send(new Command.Play<>(Rules.CLASSIC.parse("3456")));
        game.session().send(new Command.Begin<>(Game.of(guessed("1234"), new Purpose.Play())));
        passTime();

        assertThat(reviewed).isEmpty();
    }
}
