package tilepeg.app.desktop.games.twenty48;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilepeg.app.desktop.games.Rewards;
import tilepeg.app.desktop.sound.Sound;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.input.Key;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Session;
import tilepeg.app.session.definition.Totals;
import tilepeg.engine.game.Stamp;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Deal;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Twenty48;

class CheerModelTest {
    private final List<Object> rewards = new ArrayList<>();
    private final CheerModel cheers = new CheerModel();

    private String cheerFor(String board, long score, Key key, Map<String, Long> bests) {
        cheers.showWith(
                new Rewards(rewards::add, () -> rewards.add("confetti")),
                rewards::add,
                won -> rewards.add("triumph of " + won));
        Twenty48 start = new Twenty48(new Deal(1, Odds.USUAL), Board.parse(board), 2048, score, 0, 0);
        Session<Twenty48, Direction> session =
                Session.of(Twenty48Definition.GAME, Game.begin(start, new Purpose.Play()));
        session.listen(event -> cheers.follow(event, new Totals(1, 0, 0, bests)));
        session.send(
                new Command.Play<>(Direction.LEFT, key.equals(Key.AUTO) ? Stamp.Author.COACH : Stamp.Author.PLAYER),
                key);
        return cheers.message()
                .getValue()
                .map(message -> message.title() + " " + message.detail())
                .orElse("");
    }

    @Test
    void aMergeGetsItsPointsAndItsSound() {
        assertThat(cheerFor("128 128 ./. . ./. . .", 10, Key.DRAG, Map.of())).isEmpty();
        assertThat(rewards).containsExactly(256L, Sound.MERGE);
    }

    @ParameterizedTest
    @CsvSource({"256, You made 512! Your first. Next stop: 1024.", "512, You made 512! Next stop: 1024."})
    void aNewLargestTileFrom512IsCelebrated(long bestTile, String words) {
        assertThat(cheerFor("256 256 ./. . ./. . .", 0, Key.DRAG, Map.of("tile", bestTile)))
                .isEqualTo(words);
        assertThat(rewards).containsExactly(512L, Sound.WIN, "confetti");
    }

    @ParameterizedTest
    @CsvSource({"98, true", "96, false", "100, false"})
    void soIsTheMoveThatPassesTheBestScore(long score, boolean celebrated) {
        assertThat(cheerFor("2 2 ./. . ./. . .", score, Key.DRAG, Map.of("score", 100L))
                        .startsWith("A new best score!"))
                .isEqualTo(celebrated);
    }

    @Test
    void theCoachEarnsNothing() {
        assertThat(cheerFor("256 256 ./. . ./. . .", 0, Key.AUTO, Map.of())).isEmpty();
        assertThat(rewards).isEmpty();
    }
}
