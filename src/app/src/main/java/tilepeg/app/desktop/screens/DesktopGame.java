package tilepeg.app.desktop.screens;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.kordamp.ikonli.Ikon;
import tilepeg.app.desktop.controls.Lazy;
import tilepeg.app.desktop.controls.Prose;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.motion.Confetti;
import tilepeg.app.desktop.screens.analysis.AnalysisPlace;
import tilepeg.app.desktop.window.MainWindow;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.session.input.Action;
import tilepeg.app.text.Words;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/**
 * One game, as the screens that all games share see it.
 *
 * @param <P> a position
 * @param <M> a move
 */
// The lazy fields call the subclass only when they are first used.
@SuppressWarnings("this-escape")
public abstract class DesktopGame<P extends Position<P, M>, M> {
    private final MainWindow window;
    private final AnalysisPlace analysis;
    private final Lazy<GameModel<P, M>> aside = new Lazy<>(() -> model().aside());
    private final Lazy<Screen> asideScreen = new Lazy<>(() -> newScreen(aside.get()));
    private Action place = WindowActions.HOME;
    private final Lazy<Screen> screen = new Lazy<>(() -> newScreen(model()).asPlace(place));

    protected DesktopGame(MainWindow window, AnalysisPlace analysis) {
        this.window = window;
        this.analysis = analysis;
    }

    public static List<GameModel<?, ?>> models(List<DesktopGame<?, ?>> games) {
        return games.stream().<GameModel<?, ?>>map(DesktopGame::model).toList();
    }

    public static DesktopGame<?, ?> of(List<DesktopGame<?, ?>> games, GameModel<?, ?> model) {
        return games.get(models(games).indexOf(model));
    }

    public static List<TrainingModel<?, ?>> training(List<DesktopGame<?, ?>> games) {
        return games.stream()
                .<TrainingModel<?, ?>>map(game -> game.model().training())
                .toList();
    }

    public abstract GameModel<P, M> model();

    public abstract Ikon icon();

    /** A position that shows what the game is like, to someone who has none of their own. */
    public abstract P sample();

    public abstract Picture<P> newPicture();

    /** For the rows of a list, where it is too small for numbers. */
    public Picture<P> newThumbnail() {
        return newPicture();
    }

    public abstract BoardDisplay<P, M> newDisplay();

    public abstract VerdictView<P, M> newVerdictView();

    public abstract DrillView newDrillView();

    /** What the Train screen offers of this game beside its drills. */
    public List<Node> newExercises() {
        return List.of();
    }

    /** A phrase for a {@link Prose}, with any parts marked that {@link #paint} is to draw. */
    public String words(Phrase phrase) {
        return Words.of(phrase);
    }

    public Node paint(String part) {
        return new Label(part);
    }

    public final Node samplePicture() {
        Picture<P> picture = newPicture();
        picture.show(sample());
        return picture.node();
    }

    public final MainWindow window() {
        return window;
    }

    /** Gives the game its place in the rail, and the shortcut with its number. */
    public final void addToRail(int number) {
        place = Action.of("go-to-" + model().definition().name(), "Ctrl+" + number);
        window.addGame(new BoundAction(place, icon(), this::enter)
                .named(model().definition().title()));
    }

    /** Shows the game in progress, or a new one. */
    public final void enter() {
        model().open(this::show);
    }

    /** Lets a screen's model reach the speaker and the confetti. */
    public final Rewards rewards(Confetti confetti, long delayMillis) {
        return new Rewards(window::play, () -> confetti.burst(delayMillis));
    }

    /** Shows today's game. Back leads to where the player came from. */
    public final void enterDaily() {
        model().openDaily(() -> window.navigator().open(screen.get()), reason -> window.showRemark(reason));
    }

    /** Puts a game's challenge code on the clipboard. */
    public final void copyChallenge(History<P, M> game) {
        try {
            window.copy(model().challengeOf(game), Phrase.of("challenge.copied"));
        } catch (BadInputException cause) {
            window.showRemark(cause.reason());
        }
    }

    /** The same, with the New game panel open. */
    public final void enterToChoose() {
        model().open(() -> show().perform(WindowActions.NEW_GAME));
    }

    /** Shows the game that the session has. */
    public final Screen show() {
        window.navigator().openFromHome(screen.get());
        return screen.get();
    }

    /** Opens the analysis board at a game's cursor. The game itself is never changed. */
    public final void analyse(History<P, M> game) {
        analysis.open(model().definition(), model().definition().analysisOf(game));
    }

    /** Plays on from a point in another game, beside the game in progress. Back leads to where the player came from. */
    public final void tryAgain(History<P, M> from) {
        aside.get().practise(from);
        window.navigator().open(asideScreen.get());
    }

    /** A screen on which a session is played, which offers {@link WindowActions#NEW_GAME}. The session has a game by now. */
    protected abstract Screen newScreen(GameModel<P, M> source);
}
