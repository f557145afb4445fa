package tilepeg.app.desktop.screens.play;

import java.util.Optional;
import java.util.function.LongFunction;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Live;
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
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Medal;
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
        expose(
                "endingKeys",
                Words.of(
                        "play.ending-keys",
                        Keys.spelled(WindowActions.REVIEW.key()),
                        SessionActions.RESTART.keyName()));
        expose(
                "stars",
                Live.following(
                        source.medal().map(medal -> medal.map(Medal::stars).orElse(0))));
        expose("hasMedal", Live.following(source.medal().map(Optional::isPresent)));
        expose("painter", game.painter());
        setGame(source.definition());
        setSession(source.session());
    }

    protected abstract Phrase reminder(MoveKeys keys);

    /** Says something beside the board, until the player goes on. */
    protected void showTip(Phrase text) {
        shell.notices().remark(text);
    }

    /** Tab stays on the board, whose keys a button with the focus would take. */
    @Override
    protected final void unused(Key key) {
        if (key.equals(Key.TAB)) {
            showTip(Phrase.of(
                    "play.no-tab", Keys.spelled(WindowActions.MENU.key()), WindowActions.SHORTCUTS.keyName()));
        } else if (WindowActions.REVIEW.has(key)) {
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
                        showTip(definition
                                .phrase("tagline")
                                .then(Phrase.of("play.newcomer", Keys.spelled(WindowActions.HOW_TO_PLAY.key()))));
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

    /** Offers Restart and, for when the game is over, Play again or the result of the day to compare and share. */
    protected final void offerRestart(ObservableValue<Boolean> over) {
        Runnable restart = () -> send(new Command.Restart<>());
        offer(new BoundAction(SessionActions.RESTART, Feather.REFRESH_CW, restart));
        offerAsButton(new BoundAction(SessionActions.RESTART.sharingKeys("play-again"), Feather.PLAY, restart)
                .onlyWhen(over));
        offerAsButton(shell.place(WindowActions.TODAY)
                .named(Phrase.of("today.compare"))
                .onlyWhen(source.daily().map(Optional::isPresent)));
        offer(new BoundAction(
                        SHARE, Feather.SHARE_2, () -> source.daily().getValue().ifPresent(game::share))
                .onlyWhen(source.medal().map(Optional::isPresent)));
    }

    /** Offers the game's challenge code, and the analysis board, which is help to a game that is not over. */
    protected final void offerWaysOut() {
        offer(new BoundAction(
                WindowActions.CHALLENGE,
                Feather.SHARE_2,
                () -> game.copyChallenge(source.session().game())));
        offer(new BoundAction(
                WindowActions.EXPLORE,
                Feather.SEARCH,
                () -> shell.askIfItMarks(source.session().helpWouldMark(), WindowActions.EXPLORE, () -> {
                    send(new Command.TakeHelp<>());
                    game.analyse(source.session().game().history().cut().beforeItsEnd());
                })));
    }

    /** Offers two actions that share their keys: one turns a switch on, and the other off. */
    protected final void offerSwitch(Property<Boolean> on, Action turnOn, String turnOffId, Ikon icon) {
        offer(
                new BoundAction(turnOn, icon, () -> on.setValue(true)).unless(on),
                new BoundAction(turnOn.sharingKeys(turnOffId), icon, () -> on.setValue(false)).onlyWhen(on));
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
