package tilepeg.app.desktop.games;

import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.kordamp.ikonli.Ikon;
import tilepeg.app.daily.Challenge;
import tilepeg.app.daily.Shares;
import tilepeg.app.desktop.controls.Lazy;
import tilepeg.app.desktop.controls.Prose;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.input.Clipboards;
import tilepeg.app.desktop.motion.Confetti;
import tilepeg.app.desktop.screens.analysis.AnalysisPlace;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.Shell;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.input.Action;
import tilepeg.app.learn.Exercise;
import tilepeg.app.learn.Task;
import tilepeg.app.learn.course.Chapter;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Session;
import tilepeg.app.text.Words;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/**
 * One game, as the screens that all games share see it.
 */
// The lazy fields call the subclass only when they are first used.
@SuppressWarnings("this-escape")
public abstract class DesktopGame<P extends Position<P, M>, M> {
    protected final Shell shell;
    private final AnalysisPlace analysis;
    private final GameModel<P, M> model;
    private final Lazy<GameModel<P, M>> practice = new Lazy<>(() -> model().forPractice());
    private final Lazy<Screen> practiceScreen = new Lazy<>(() -> newScreen(practice.get()));
    private Action place = WindowActions.HOME;
    private final Lazy<Screen> screen = new Lazy<>(() -> newScreen(model()).asPlace(place));

    /** How the window makes a game. */
    public interface Maker {
        DesktopGame<?, ?> make(Shell shell, LibraryAccess library, AnalysisPlace analysis);
    }

    protected DesktopGame(Shell shell, AnalysisPlace analysis, GameModel<P, M> model) {
        this.shell = shell;
        this.analysis = analysis;
        this.model = model;
    }

    public static List<GameModel<?, ?>> models(List<DesktopGame<?, ?>> games) {
        return games.stream().<GameModel<?, ?>>map(DesktopGame::model).toList();
    }

    public static DesktopGame<?, ?> of(List<DesktopGame<?, ?>> games, GameModel<?, ?> model) {
        return games.get(models(games).indexOf(model));
    }

    public static List<LearningModel<?, ?>> learning(List<DesktopGame<?, ?>> games) {
        return games.stream()
                .<LearningModel<?, ?>>map(game -> game.model().learning())
                .toList();
    }

    public final GameModel<P, M> model() {
        return model;
    }

    public abstract Ikon icon();

    /** A position that shows what the game is like, to someone who has none of their own. */
    public abstract P sample();

    public abstract GameBoard<P, M> newBoard();

    /** For a card, where it must be square. */
    public GameBoard<P, M> newPicture() {
        return newBoard();
    }

    /** For the rows of a list, where it is too small for numbers. */
    public GameBoard<P, M> newThumbnail() {
        return newPicture();
    }

    /** How a position of a replay stands, in a few words. */
    public abstract Phrase caption(P position);

    /** How long a replay at its first speed gives each move. */
    public abstract long millisPerMove();

    public abstract VerdictView<P, M, ?> newVerdictView();

    public abstract ExerciseBoard<M> newExerciseBoard(Session<P, M> session);

    /** A phrase for a {@link Prose}, with any parts marked that {@link #paint} is to draw. */
    public String words(Phrase phrase) {
        return Words.of(phrase);
    }

    public Node paint(String part) {
        return new Label(part);
    }

    /** {@link #paint}, for FXML. */
    public final Function<String, Node> painter() {
        return this::paint;
    }

    /** A square picture of a position. A game may light some parts, as it numbers them. */
    public Node picture(P position, List<Integer> lit) {
        GameBoard<P, M> picture = newPicture();
        picture.show(position);
        return picture.node();
    }

    public final Node samplePicture() {
        return picture(sample(), List.of());
    }

    /** The picture of one of its course's chapters. */
    public final Node cover(Chapter chapter) {
        Exercise<P, M> step =
                model.coach().exercise(Task.lesson(chapter, chapter.cover(), 0)).orElseThrow();
        return picture(step.start().position(), step.goal().lit());
    }

    /** The way to the game from the rail, with the shortcut of its number there. */
    public final BoundAction asPlace(int number) {
        place = Action.of("go-to-" + model.definition().name(), "Ctrl+" + number);
        return new BoundAction(place, icon(), this::enter)
                .named(model.definition().title());
    }

    /** Shows the game in progress, or a new one. */
    public final void enter() {
        model.open(this::show);
    }

    /** Lets a screen's model reach the speaker and the confetti. */
    public final Rewards rewards(Confetti confetti, long delayMillis) {
        return new Rewards(shell.speaker(), () -> confetti.burst(delayMillis));
    }

    /** Shows a date's game. Back leads to where the player came from. */
    public final void enterDaily(LocalDate date) {
        model.openDaily(date, () -> shell.navigator().open(screen.get()), shell.notices()::remark);
    }

    /** Puts the result of a date on the clipboard. */
    public final void share(LocalDate date) {
        model.share(date, text -> {
            Clipboards.put(text);
            shell.notices().remark(Phrase.of("today.copied"));
        });
    }

    /** Puts a game's challenge code on the clipboard. An unfinished game has none, since its deal could be looked up with it. */
    public final void copyChallenge(Game<P, M> game) {
        try {
            if (!model.definition().isFinished(game)) {
                throw new BadInputException("challenge.unfinished");
            }
            Clipboards.put(Challenge.of(model.definition(), game.history()).code());
            shell.notices().remark(Phrase.of("challenge.copied"));
        } catch (BadInputException cause) {
            shell.notices().remark(cause.reason());
        }
    }

    /** Puts the result of a finished challenge on the clipboard, with a code that sets the player's own score to beat. */
    public final void answerChallenge(Game<P, M> game) {
        Clipboards.put(Shares.ofChallenge(model.definition(), game));
        shell.notices().remark(Phrase.of("today.copied"));
    }

    /** @throws BadInputException if the code is for no deal */
    public final void accept(Challenge challenge) {
        model.session().send(new Command.Begin<>(challenge.game(model.definition())));
        show();
    }

    /** The same, with the New game panel open. */
    public final void enterToChoose() {
        model.open(() -> show().perform(WindowActions.NEW_GAME));
    }

    /** Shows the game that the session has. */
    public final Screen show() {
        shell.navigator().openFromHome(screen.get());
        return screen.get();
    }

    /** Opens the analysis board at a game's cursor. The game itself is never changed. */
    public final void analyse(History<P, M> game) {
        analysis.open(model.definition(), model.definition().analysisOf(game));
    }

    /** Plays on from a point in another game, beside the game in progress. Back leads to where the player came from. */
    public final void tryAgain(History<P, M> from) {
        practice.get().session().send(new Command.Begin<>(Game.of(from, new Purpose.TryAgain())));
        shell.navigator().open(practiceScreen.get());
    }

    /** A screen on which a session is played, which offers {@link WindowActions#NEW_GAME}. The session has a game by now. */
    protected abstract Screen newScreen(GameModel<P, M> source);
}
