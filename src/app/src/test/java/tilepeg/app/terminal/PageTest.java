package tilepeg.app.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.input.MoveKeys;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Session;
import tilepeg.app.session.definition.Totals;
import tilepeg.app.terminal.games.mastermind.MastermindText;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

class PageTest {
    private static final Rules LONG = new Rules(4, 6, 20, true);

    private final Session<Mastermind, Code> session = Session.of(
            MastermindDefinition.GAME, Game.begin(Mastermind.start(1, LONG, LONG.parse("1234")), new Purpose.Play()));
    private final TextGame game = new MastermindText(session, () -> Totals.NONE);

    @Test
    void twentyGuessesScrollInAnOrdinaryTerminal() {
        for (int row = 1; row <= 20; row++) {
            assertThat(Page.compose(game, MoveKeys.WASD, List.of(), Optional.empty(), 80, 24)
                            .lines())
                    .hasSizeLessThanOrEqualTo(24)
                    .map(line -> line.toString().strip())
                    .anyMatch(line -> line.startsWith(session.position().moves() + 1 + "  [_]"));
            session.send(new Command.Play<>(LONG.parse("5566")));
        }
    }

    @Test
    void chineseIsWrappedByItsWidth() {
        Page page = Page.compose(game, MoveKeys.WASD, List.of(), Optional.of("宽".repeat(50)), 40, 60);
        assertThat(page.lines())
                .allMatch(line -> line.columnLength() < 40)
                .map(Object::toString)
                .contains("宽".repeat(19));
    }
}
