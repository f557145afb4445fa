package tilepeg.app.desktop.screens.play;

import java.util.function.LongFunction;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.controls.ResultCard;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.input.Keys;
import tilepeg.app.desktop.screens.exercise.ExerciseScreen;
import tilepeg.app.desktop.screens.review.ReviewScreen;
import tilepeg.app.desktop.sheets.Sheet;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.Shell;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.input.Action;
import tilepeg.app.input.Key;
import tilepeg.app.input.MoveKeys;
import tilepeg.app.input.SessionActions;
import tilepeg.app.learn.Round;
import tilepeg.app.session.Command;
import tilepeg.app.session.Event;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/**
 * The base of the screens on which a game is played.
 */
// The session calls the subclass only at its next event.
@SuppressWarnings("this-escape")
public abstract class GameScreen<P extends Position<P, M>, M> extends Screen {
    private static final Action SHARE = Action.of("share", "Ctrl+S");

    private final Shell shell;
    private final DesktopGame<P, M> game;
    private final GameModel<P, M> source;

    protected GameScreen(Shell shell, DesktopGame<P, M> game, GameModel<P, M> source, String fxml) {
        super(source.definition().title(), fxml);
        this.shell = shell;
        this.game = game;

        this.source = source;

        source.session().listen(event -> {
            if (event instanceof Event.Started<P, M> started
                    && started.cause() == Event.Started.Cause.LIBRARY
                    && !started.game().isEmpty()
                    && !started.game().position().isOver()) {
                showTip(Phrase.of("play.resumed"));
            }
        });
        expose("marks", Live.following(source.marks()));
        expose("reminder", Live.following(shell.preferences().moveKeys().map(keys -> Words.of(reminder(keys)))));
        expose("painter", game.painter());
        setGame(source.definition());
        setSession(source.session());
    }

    protected abstract Phrase reminder(MoveKeys keys);

    /** Says something beside the board, until the player goes on. */
    protected void showTip(Phrase text) {
        shell.notices().remark(text);
    }

    @Override
    protected final void unused(Key key) {
        if (WindowActions.REVIEW.has(key)) {
            showTip(Phrase.of("play.no-review", Keys.spelled(WindowActions.LIBRARY.key())));
        }
    }

    /** Brings the screen up to date, once it is in view and has a game. */
    protected void entered() {}

    /** Since this screen was last in view, the game may have been deleted, or played on by another copy. */
    @Override
    protected final void shown() {
        source.comeBack(() -> {
            entered();
            GameDefinition<P, M> definition = source.definition();
            // Whoever has chosen a setup knows the game.
            if (!source.coach().course().chapters().isEmpty()
                    && definition.setupName(source.session().position()).equals(definition.setupName(game.sample()))) {
                source.learning().meetsNewcomer(isNew -> {
                    if (isNew && source.session().game().isEmpty()) {
                        showTip(definition.phrase("tagline").then(Phrase.of("play.newcomer")));
                    }
                });
            }
        });
    }

    protected final Sheet sheet() {
        return shell.sheet();
    }

    protected final void send(Command<P, M> command) {
        source.session().send(command);
    }

    /** Goes to the setup of a start, which is made from its seed. */
    protected final void switchTo(LongFunction<P> start) {
        source.switchTo(start);
    }

    /** Offers Restart, and the choice of another setup. */
    protected final void offerNewGames(Runnable chooseSetup) {
        offerInMenu(
                new BoundAction(SessionActions.RESTART, Feather.REFRESH_CW, this::restart),
                new BoundAction(WindowActions.NEW_GAME, Feather.SLIDERS, chooseSetup)
                        .named(source.definition().phrase("other-setups")));
    }

    /** Offers what follows a game, and gives the FXML its card as {@code ending}. That appears once the last move has had its time. */
    protected final void offerEnding(ObservableValue<Message> achieved, Node emblem, double delayMillis) {
        GameEndModel<P, M> end = new GameEndModel<>(source, achieved);
        BoundAction review = review().onlyWhen(end.canReview());
        BoundAction share = new BoundAction(SHARE, Feather.SHARE_2, this::share).onlyWhen(end.isToShare());
        BoundAction challenge = new BoundAction(
                WindowActions.CHALLENGE,
                Feather.COPY,
                () -> game.copyChallenge(source.session().game()));
        offer(review, share);
        offerInMenu(challenge.onlyWhen(end.isOver()));
        // Before the end it says why there is no code.
        offerAsKey(challenge.unless(end.isOver()));
        ResultCard card = new ResultCard();
        card.setDelay(delayMillis);
        card.setPicture(emblem);
        card.setPainter(game.painter());
        EndCard.fill(
                card,
                end,
                new EndCard.Ways(
                        review,
                        share,
                        new BoundAction(SessionActions.RESTART.sharingKeys("play-again"), Feather.PLAY, this::restart),
                        shell.place(WindowActions.TODAY)
                                .named(Phrase.of("today.back"))
                                .onlyWhen(end.isDaily()),
                        new BoundAction(SessionActions.UNDO, Feather.ROTATE_CCW, () -> send(new Command.Undo<>()))
                                .onlyWhen(end.isToShare()
                                        .map(shared ->
                                                !shared && source.definition().allowsUndo()))));
        // A second Enter after the last guess must not sweep the result away unseen.
        Stream.of(share, review)
                .forEach(next -> offerAsKey(next.onKeys(Key.ENTER)
                        .onlyWhen(next.enabled()
                                .flatMap(on -> card.mouseTransparentProperty().map(fading -> on && !fading)))));
        expose("ending", card);
    }

    private void restart() {
        send(new Command.Restart<>());
    }

    private void share() {
        Game<P, M> ended = source.session().game();
        if (ended.purpose() instanceof Purpose.Daily daily) {
            game.share(daily.date());
        } else {
            game.answerChallenge(ended);
        }
    }

    /** Offers the analysis board, which is help to a game that is not over. */
    protected final void offerAnalysis() {
        offerInMenu(new BoundAction(
                WindowActions.EXPLORE,
                Feather.SEARCH,
                () -> shell.askIfItMarks(source.session().helpWouldMark(), WindowActions.EXPLORE, () -> {
                    send(new Command.TakeHelp<>());
                    game.analyse(source.session().game().history().cut().beforeItsEnd());
                })));
    }

    protected final BoundAction review() {
        return new BoundAction(
                WindowActions.REVIEW,
                Feather.ACTIVITY,
                () -> shell.navigator().open(ReviewScreen.ofGameInPlay(shell, game, source)));
    }

    /** The action that opens the first chapter of the game's course. */
    protected final BoundAction howToPlay() {
        return new BoundAction(
                WindowActions.HOW_TO_PLAY,
                Feather.HELP_CIRCLE,
                () -> ExerciseScreen.open(
                        shell.navigator(),
                        game,
                        Round.Source.of(source.coach().course().chapters().get(0))));
    }
}
