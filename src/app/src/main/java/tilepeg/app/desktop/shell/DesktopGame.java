package tilepeg.app.desktop.shell;

import java.util.List;
import javafx.scene.Node;
import tilepeg.app.play.Play;
import tilepeg.app.storage.Totals;
import tilepeg.engine.game.Position;

/**
 * One game, as the screens that all games share see it.
 *
 * @param <P> a position
 * @param <M> a move
 */
public abstract class DesktopGame<P extends Position<P, M>, M> {
    private final Shell shell;
    private final Lazy<Screen> screen = new Lazy<>(this::newScreen);

    protected DesktopGame(Shell shell) {
        this.shell = shell;
    }

    public abstract Play<P, M> play();

    public abstract String title();

    /** One line that says what the game is. */
    public abstract String tagline();

    /** A small picture of the game. */
    public abstract Node emblem();

    /** The figures on the game's card on the home screen. */
    public abstract List<Figure> figures(Totals totals);

    protected abstract Screen newScreen();

    /** Shows the game as the player left it. */
    public final void enter() {
        play().open();
        shell.openFromHome(screen.get());
    }

    protected final Shell shell() {
        return shell;
    }
}
