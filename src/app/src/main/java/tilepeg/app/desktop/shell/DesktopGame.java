package tilepeg.app.desktop.shell;

import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import tilepeg.app.play.Play;
import tilepeg.app.storage.Entry;
import tilepeg.app.storage.Records;
import tilepeg.app.storage.Status;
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
    public abstract List<Figure> figures(Records records);

    /** What the game's card says about its assisted games. */
    public abstract String assisted(Totals totals);

    /** What a move is called. */
    public abstract String moveName();

    /** How a stored game went, in one line. */
    public abstract String summary(Entry entry);

    /** Puts the better of two stored games first. */
    public abstract Comparator<Entry> bestFirst();

    /** The figures and charts for some games of one setup, which are given oldest first. */
    public abstract List<Node> statistics(List<Entry> games);

    public abstract Exhibit<P, M> newExhibit();

    protected abstract Screen newScreen();

    /** Whether a stored game is one of this game's. */
    public final boolean owns(Entry entry) {
        return entry.game().equals(play().kind().name());
    }

    /** Whether a stored game can be played on. One that is over still can if its moves can be undone. */
    public final boolean canContinue(Entry entry) {
        return entry.status() == Status.PLAYING || play().kind().allowsUndo();
    }

    /** Shows the game as the player left it. */
    public final void enter() {
        play().open();
        shell.openFromHome(screen.get());
    }

    protected final Shell shell() {
        return shell;
    }
}
