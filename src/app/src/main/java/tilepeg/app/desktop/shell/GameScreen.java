package tilepeg.app.desktop.shell;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.play.Key;
import tilepeg.app.play.Play;
import tilepeg.app.play.Prompt;

/** The base of the screens on which a game is played. It hands every key to the game. */
public abstract class GameScreen implements Screen {
    private final Play<?, ?> game;

    protected GameScreen(Play<?, ?> game) {
        this.game = game;
    }

    /** The action that shows a game's rules, one paragraph each. */
    protected static Action howToPlay(Shell shell, String... paragraphs) {
        return new Action("How to play", Feather.HELP_CIRCLE, "Ctrl+I", () -> {
            VBox text = Nodes.styled(new VBox(), "stack");
            Stream.of(paragraphs).map(Nodes::paragraph).forEach(text.getChildren()::add);
            shell.sheet().open("How to play", text);
        });
    }

    /** The game may have been deleted from the library since this screen was last in view. */
    @Override
    public void shown() {
        game.open();
    }

    @Override
    public final boolean press(Key key) {
        return game.press(key);
    }

    @Override
    public final void keyRan(Key key, Action action) {
        game.reportAction(key, action.word());
    }

    @Override
    public final void keyPassed(Key key) {
        game.ignore(key);
    }

    @Override
    public final Optional<Prompt> prompt() {
        return Optional.of(game.prompt());
    }
}
