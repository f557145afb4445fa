package tilepeg.app.desktop.screens;

import java.util.List;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import tilepeg.app.desktop.window.MainWindow;
import tilepeg.app.desktop.window.Screen;
import tilepeg.engine.game.Position;

/**
 * One game, as the screens that all games share see it.
 *
 * @param <P> a position
 * @param <M> a move
 */
public abstract class DesktopGame<P extends Position<P, M>, M> {
    private final MainWindow window;
    private @Nullable Screen screen;

    protected DesktopGame(MainWindow window) {
        this.window = window;
    }

    public static List<GameModel<?, ?>> models(List<DesktopGame<?, ?>> games) {
        return games.stream().<GameModel<?, ?>>map(DesktopGame::model).toList();
    }

    public abstract GameModel<P, M> model();

    /** A small picture of the game. */
    public abstract Node emblem();

    public abstract BoardDisplay<P, M> newDisplay();

    public final MainWindow window() {
        return window;
    }

    /** Shows the game as the player left it. */
    public final void enter() {
        model().open(this::show);
    }

    /** Shows the game that the session has. */
    public final void show() {
        screen = screen == null ? newScreen() : screen;
        window.navigator().openFromHome(screen);
    }

    /** The screen on which it is played. Its session has a game by now. */
    protected abstract Screen newScreen();
}
