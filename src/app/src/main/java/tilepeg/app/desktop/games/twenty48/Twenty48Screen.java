package tilepeg.app.desktop.games.twenty48;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Banner;
import tilepeg.app.desktop.controls.Lazy;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.PickEvent;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.games.twenty48.board.BoardView;
import tilepeg.app.desktop.games.twenty48.board.SizePanel;
import tilepeg.app.desktop.games.twenty48.board.StagePanel;
import tilepeg.app.desktop.games.twenty48.board.TileBadge;
import tilepeg.app.desktop.games.twenty48.coach.CoachModel;
import tilepeg.app.desktop.games.twenty48.coach.HintPanel;
import tilepeg.app.desktop.games.twenty48.coach.ShownHint;
import tilepeg.app.desktop.games.twenty48.coach.WaitCard;
import tilepeg.app.desktop.games.twenty48.coach.WaitModel;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.input.Keys;
import tilepeg.app.desktop.layout.BoardLayout;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.desktop.layout.Overlay;
import tilepeg.app.desktop.motion.Confetti;
import tilepeg.app.desktop.screens.play.GameScreen;
import tilepeg.app.desktop.window.Shell;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.games.twenty48.SeenMoves;
import tilepeg.app.games.twenty48.Twenty48Keys;
import tilepeg.app.input.Action;
import tilepeg.app.input.Key;
import tilepeg.app.input.MoveKeys;
import tilepeg.app.input.SessionActions;
import tilepeg.app.session.Command;
import tilepeg.app.session.Session;
import tilepeg.app.text.Words;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Setup;
import tilepeg.engine.twenty48.Twenty48;

/** The controller of the 2048 screen. */
public final class Twenty48Screen extends GameScreen<Twenty48, Direction> {
    private static final Action AUTO = Action.of("auto", "Ctrl+P");
    private static final Action SPEED = Action.of("speed", "Ctrl+F");
    private static final Action KEEP_HINTS = Action.of("keep-hints-on", "Ctrl+K");
    private static final Action CLOCK = Action.of("show-the-clock", "F6");
    private static final Phrase STAGE = Phrase.of("2048.stage");
    private static final Action STRONGEST = Action.of("auto-at-its-strongest", "F8");

    /** On an AZERTY keyboard this lies where W does elsewhere, and Q, which quits, where A does. */
    private static final Key AZERTY_UP = new Key("Z");

    private static final long ENDING_DELAY_MILLIS = 450;

    private final Twenty48Model model;
    private final Twenty48Game game;
    private final Session<Twenty48, Direction> session;
    private final Lazy<WaitCard> waitCard = new Lazy<>(WaitCard::new);
    private final Lazy<HintPanel> panel = new Lazy<>(() -> {
        HintPanel made = new HintPanel();
        VBox.setVgrow(made, Priority.ALWAYS);
        made.onPick(move -> send(new Command.Play<>(move)));
        return made;
    });

    private final Lazy<Triumph> triumph = new Lazy<>(this::addTriumph);

    @FXML
    private BoardView board;

    @FXML
    private BoardLayout layout;

    @FXML
    private Overlay table;

    @FXML
    private Cells autoplay;

    @FXML
    private VBox body;

    @FXML
    private ScoreView score;

    @FXML
    private Confetti confetti;

    @FXML
    private VBox goals;

    @FXML
    private Banner banner;

    Twenty48Screen(Shell shell, Twenty48Game game, GameModel<Twenty48, Direction> source, Twenty48Model model) {
        super(shell, game, source, "twenty48.fxml");
        this.model = model;
        session = source.session();
        this.game = game;
        CoachModel coach = model.getCoach();
        BooleanProperty auto = coach.autoplay();
        offerNewGames(this::chooseSize);
        offer(
                new BoundAction(SessionActions.UNDO, Feather.ROTATE_CCW, () -> send(new Command.Undo<>()))
                        .onlyWhen(model.canUndo()),
                new BoundAction(WindowActions.HINT, Feather.ZAP, this::hint).unless(model.getOver()));
        offerInMenu(
                new BoundAction(SessionActions.REDO, Feather.ROTATE_CW, () -> send(new Command.Redo<>()))
                        .onlyWhen(model.canRedo()),
                new BoundAction(AUTO, Feather.PLAY, () -> auto.set(true)).onlyWhen(model.canAutoplay()));
        offer(
                new BoundAction(AUTO.sharingKeys("stop"), Feather.SQUARE, () -> auto.set(false)).onlyWhen(auto),
                new BoundAction(SPEED, Feather.CHEVRONS_RIGHT, coach::nextSpeed).onlyWhen(auto));
        offerInMenu(BoundAction.switching(coach.keptOn(), KEEP_HINTS, "turn-hints-off", Feather.EYE));
        offerInMenu(BoundAction.switching(
                shell.preferences().waits(), WaitModel.TURN_ON, "turn-wait-off", Feather.PAUSE_CIRCLE));
        offer(BoundAction.switching(coach.strongest(), STRONGEST, "auto-as-taught", Feather.CPU));
        offer(BoundAction.switching(shell.preferences().clock(), CLOCK, "hide-the-clock", Feather.CLOCK));
        offerAnalysis();
        TileBadge trophy = Nodes.styled(new TileBadge(), "trophy");
        trophy.valueProperty().bind(model.getLargest());
        offerEnding(model.getResult(), trophy, ENDING_DELAY_MILLIS);
        offer(howToPlay());
        coach.strongest()
                .subscribe((old, on) ->
                        showTip(Phrase.of(on ? "2048.autoplay.now-strongest" : "2048.autoplay.now-as-taught")));

        expose("model", model);
        shell.preferences().waits().subscribe((old, on) -> showTip(Phrase.of(on ? "2048.wait.on" : "2048.wait.off")));
        setKeyNotes(() -> List.of(game.keys().moves()));
    }

    @Override
    protected Phrase reminder(MoveKeys keys) {
        return Phrase.of(
                "2048.reminder",
                new Twenty48Keys(keys).moves().keys(),
                SessionActions.RESTART.keyName(),
                Keys.spelled(keys.quit().key()));
    }

    @FXML
    private void initialize() {
        model.cheers()
                .showWith(
                        game.rewards(confetti, 100),
                        score::gain,
                        won -> triumph.get().show(won));
        Nodes.showWhen(autoplay, model.getCoach().autoplay());
        model.getCoach().autoplay().subscribe(on -> Nodes.setState(layout, "autoplay", on));
        model.getCoach().getHint().subscribe(this::fillBody);
        model.waiting().stop().subscribe(this::fillBody);
        // A sheet disables what it covers, and move keys could then not stop autoplay.
        board.disabledProperty().subscribe((old, covered) -> model.getCoach().setAway(covered));
    }

    @FXML
    private void swiped(PickEvent<Direction> event) {
        session.send(new Command.Play<>(event.picked()), Key.DRAG);
    }

    @Override
    protected boolean repeats(Key key) {
        // A key that is held down must not play the move that was just stopped.
        return game.keys().moveOf(key).isPresent()
                && model.waiting().stop().getValue().isEmpty();
    }

    @Override
    protected boolean press(Key key) {
        if (key.equals(AZERTY_UP) && game.keys().chosen() == MoveKeys.WASD) {
            model.showTip(Message.of(
                    Message.Tone.INFO, Phrase.of("2048.keys.azerty", Keys.spelled(WindowActions.SETTINGS.key()))));
        }
        return game.keys().keymap(session).press(key);
    }

    /** Every plain key that is not a move, a restart or a quit does nothing here. */
    @Override
    protected boolean leavesOnEsc() {
        return false;
    }

    @Override
    protected void showTip(Phrase text) {
        model.showTip(Message.of(Message.Tone.QUIET, text));
    }

    @Override
    protected void entered() {
        model.readRecords();
        model.getCoach().setAway(false);
        model.getClock().setInView(true);
    }

    @Override
    protected void hidden() {
        model.getCoach().setAway(true);
        model.getClock().setInView(false);
    }

    /** A second press shows the moves that would follow. */
    private void hint() {
        if (model.waiting().stop().getValue().isEmpty() && model.getCoach().hasHinted()) {
            panel.get().turnOver();
        } else {
            model.waiting().dismiss();
            model.getCoach().askHint();
        }
    }

    /** Under the confetti. */
    private Triumph addTriumph() {
        Triumph made = new Triumph();
        table.getChildren().add(1, made);
        return made;
    }

    private void fillBody() {
        Optional<WaitModel.Stop> stop = model.waiting().stop().getValue();
        Optional<ShownHint> hint = model.getCoach().getHint().get();
        stop.ifPresent(held -> waitCard.get().show(held));
        hint.ifPresent(found -> panel.get().show(found));
        List<Node> parts = stop.isPresent()
                ? List.of(waitCard.get())
                : hint.isPresent() ? List.of(panel.get()) : List.of(banner, goals);
        if (!body.getChildren().equals(parts)) {
            body.getChildren().setAll(parts);
        }
    }

    private void chooseSize() {
        SizePanel sizes =
                new SizePanel(model.position().board().size(), model.position().odds());
        sizes.panel()
                .with(Nodes.button(Words.of(STAGE), "stage", () -> chooseStage(sizes.chosen())))
                .open(sheet(), offered(WindowActions.NEW_GAME.id()).name(), () -> {
                    Setup setup = sizes.chosen();
                    switchTo(seed -> Twenty48.start(seed, setup));
                });
    }

    /** In the corner of the game on the board, if that shows one. */
    private void chooseStage(Setup setup) {
        History<Twenty48, Direction> played = session.game().history();
        Plan plan = played.cursor() < Plan.HABIT_MOVES ? Plan.FIRST : SeenMoves.planOf(played);
        StagePanel.open(sheet(), STAGE, setup, plan, start -> game.tryAgain(History.from(start)));
    }
}
