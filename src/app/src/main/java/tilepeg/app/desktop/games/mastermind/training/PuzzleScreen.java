package tilepeg.app.desktop.games.mastermind.training;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.desktop.motion.Confetti;
import tilepeg.app.desktop.screens.DesktopGame;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.games.mastermind.MastermindReviewer;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.input.Action;
import tilepeg.app.session.input.Key;
import tilepeg.app.session.input.KeyNote;
import tilepeg.app.text.Words;
import tilepeg.coach.mastermind.deduction.Puzzle;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;

/** The controller of the puzzles of one level. */
public final class PuzzleScreen extends Screen {
    private static final Action GIVE_UP = Action.of("show-the-code", "S");
    private static final Action ANOTHER = Action.of("another-puzzle", "N");

    private final DesktopGame<Mastermind, Code> game;
    private final PuzzleModel model;
    private final GuessDrillView board = new GuessDrillView();
    private final ObservableValue<Message> message;

    @FXML
    private Confetti confetti;

    private PuzzleScreen(DesktopGame<Mastermind, Code> game, PuzzleModel model) {
        super(Phrase.of("puzzle.title"), "puzzle.fxml");
        this.game = game;
        this.model = model;
        message = board.refusalOr(model.message());
        ObservableValue<Boolean> ended = model.uncovered().map(Optional::isPresent);
        offer(
                new BoundAction(WindowActions.HINT, Feather.ZAP, model::hint).unless(ended),
                new BoundAction(GIVE_UP, Feather.EYE, model::giveUp).unless(ended),
                new BoundAction(ANOTHER, Feather.ARROW_RIGHT, model::next));
        model.next();
    }

    /** What the Train screen offers of puzzles: a button for each level. */
    public static List<Node> offer(DesktopGame<Mastermind, Code> game, MastermindReviewer reviewer) {
        Cells levels = Nodes.styled(new Cells(), "train-levels");
        for (int level = 1; level <= Puzzle.LEVELS; level++) {
            int chosen = level;
            Button button = Nodes.button(
                    Words.number(level),
                    "puzzle-" + level,
                    () -> game.window()
                            .navigator()
                            .open(new PuzzleScreen(
                                    game,
                                    new PuzzleModel(
                                            reviewer, game.model().threads(), game.model()::nextSeed, chosen))));
            button.setAccessibleText(Words.of("puzzle.level-name", level));
            levels.getChildren().add(button);
        }
        return List.of(
                Nodes.label(Words.of("puzzle.offer"), "strong"),
                Nodes.paragraph(Words.of("puzzle.offer.how"), "muted"),
                levels);
    }

    public PuzzleModel getModel() {
        return model;
    }

    public Message getMessage() {
        return message.getValue();
    }

    public ObservableValue<Message> messageProperty() {
        return message;
    }

    public Node getBoard() {
        return board.node();
    }

    public Function<String, Node> getPainter() {
        return game::paint;
    }

    @Override
    public List<KeyNote> getKeyNotes() {
        return board.keyNotes();
    }

    @FXML
    private void initialize() {
        model.showWith(game.rewards(confetti, 0));
        model.position().subscribe(position -> position.ifPresent(rows -> board.ask(rows, model::answer)));
        model.lit().subscribe(board::light);
        model.uncovered().subscribe(code -> code.ifPresent(board::uncover));
    }

    @Override
    protected boolean press(Key key) {
        return board.press(key);
    }

    @Override
    protected Optional<GameDefinition<?, ?>> game() {
        return Optional.of(MastermindDefinition.GAME);
    }
}
