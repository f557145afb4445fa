package tilepeg.app.nim;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jline.utils.AttributedString;
import picocli.CommandLine;
import tilepeg.app.cli.play.GameCommand;
import tilepeg.app.input.MoveKeys;
import tilepeg.app.session.Game;
import tilepeg.app.session.Keymap;
import tilepeg.app.session.Seeds;
import tilepeg.app.session.Session;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Totals;
import tilepeg.app.terminal.TextGame;

/** {@code tilepeg nim}. */
@CommandLine.Command(name = "nim")
public final class NimCommand extends GameCommand<Nim, Integer> {
    @Override
    protected GameDefinition<Nim, Integer> definition() {
        return NimDefinition.GAME;
    }

    @Override
    protected Optional<Game<Nim, Integer>> plan(Seeds seeds) {
        return Optional.empty();
    }

    @Override
    protected TextGame asText(Session<Nim, Integer> session, Supplier<Totals> records) {

        return new NimText(session, NimDefinition.keymap(session));
    }

    private record NimText(Session<Nim, Integer> session, Keymap<Nim, Integer> keymap) implements TextGame {
        @Override
        public List<String> plainBoard() {
            return List.of("[" + "|".repeat(session.position().sticks()) + "]");
        }

        @Override
        public List<List<AttributedString>> pictures() {
            return List.of(plainBoard().stream().map(AttributedString::new).toList());
        }

        @Override
        public String remark() {
            return "Take the last stick.";
        }

        @Override
        public Keymap<Nim, Integer> keymap(MoveKeys chosen) {
            return keymap;
        }

        @Override
        public String keys(MoveKeys chosen) {
            return "1, 2 or 3 take sticks";
        }
    }
}
