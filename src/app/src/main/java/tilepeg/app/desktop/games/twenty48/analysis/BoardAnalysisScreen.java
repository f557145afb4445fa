package tilepeg.app.desktop.games.twenty48.analysis;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.PickEvent;
import tilepeg.app.desktop.games.twenty48.board.BoardView;
import tilepeg.app.desktop.games.twenty48.board.SizePanel;
import tilepeg.app.desktop.games.twenty48.board.TileBadge;
import tilepeg.app.desktop.games.twenty48.coach.HintPanel;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.input.Focus;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.desktop.screens.analysis.AnalysisPlace;
import tilepeg.app.desktop.screens.analysis.AnalysisScreen;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.games.twenty48.Twenty48Keys;
import tilepeg.app.input.Action;
import tilepeg.app.input.Key;
import tilepeg.app.input.KeyNote;
import tilepeg.app.session.Seeds;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Symmetry;
import tilepeg.engine.twenty48.Twenty48;

/** The controller of the analysis board of 2048. */
public final class BoardAnalysisScreen extends AnalysisScreen {
    private static final Action SET_UP = Action.of("set-up", "E");
    private static final Action DONE = Action.of("done", "Enter", "E", "Esc");

    private static final Action BY_HAND = Action.of("place-tiles-by-hand", "Ctrl+F");
    private static final Action BACK = Action.of("move-back", "Ctrl+Z", "Backspace");
    private static final Action FORWARD = Action.of("move-forward", "Ctrl+Y", "Space");

    private static final Action BEST_LINE = Action.of("best-line", "B");
    private static final Action TURN = Action.of("turn-the-board", "T");
    private static final Action MIRROR = Action.of("mirror-the-board", "M");
    private static final Action LINE_UP = Action.of("line-up", "PageUp");
    private static final Action LINE_DOWN = Action.of("line-down", "PageDown");
    private static final Action TYPE_TILE = Action.of("type-a-tile", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0");
    private static final Action NO_TILE = Action.of("no-tile", ".");
    private static final int PALETTE_TILES = 15;

    private final BoardAnalysisModel model;
    private final Supplier<Twenty48Keys> keys;

    @FXML
    private HintPanel hint;

    @FXML
    private Cells palette;

    @FXML
    private MoveList moves;

    /** The practice is given the start of a game to play. */
    public BoardAnalysisScreen(
            AnalysisPlace place,
            BoardAnalysisModel model,
            Supplier<Twenty48Keys> keys,
            Consumer<History<Twenty48, Direction>> practice) {
        super(place, Twenty48Definition.GAME, model, "analysis.fxml");
        this.model = model;
        this.keys = keys;
        offerShared();
        offerInMenu(
                new BoundAction(TURN, Feather.ROTATE_CW, () -> model.picture(Symmetry.TURNED_CLOCKWISE)),
                new BoundAction(MIRROR, Feather.COLUMNS, () -> model.picture(Symmetry.MIRRORED)));
        offer(
                new BoundAction(SET_UP, Feather.EDIT_3, () -> model.setUp(true)).unless(model.getSettingUp()),
                new BoundAction(DONE, Feather.CHECK, () -> model.setUp(false)).onlyWhen(model.getSettingUp()),
                new BoundAction(CLEAR, Feather.TRASH_2, model::clear),
                new BoundAction(WindowActions.NEW_GAME.sharingKeys("size-and-odds"), Feather.SLIDERS, this::chooseSize),
                new BoundAction(
                        BY_HAND,
                        Feather.MOUSE_POINTER,
                        () -> model.getByHand().setValue(!model.getByHand().getValue())),
                new BoundAction(BEST_LINE, Feather.FAST_FORWARD, model::addBestLine).onlyWhen(model.canPlay()),
                new BoundAction(BACK, Feather.CHEVRON_LEFT, model::back),
                new BoundAction(FORWARD, Feather.CHEVRON_RIGHT, model::forward),
                new BoundAction(
                                WindowActions.PLAY_FROM_HERE,
                                Feather.PLAY,
                                () -> practice.accept(
                                        model.practice(Seeds.random().next())))
                        .onlyWhen(model.canPlay()));
        expose("model", model);
        setKeyNotes(() -> List.of(
                keys.get().moves(),
                KeyNote.of("2048.keys.tile", TYPE_TILE),
                KeyNote.of("2048.keys.no-tile", NO_TILE),
                KeyNote.of("2048.keys.walk", LINE_UP, LINE_DOWN, WindowActions.FIRST, WindowActions.LAST)));
    }

    @FXML
    private void initialize() {
        model.hint().subscribe(shown -> {
            shown.ifPresent(hint::show);
            hint.setVisible(shown.isPresent());
        });
        hint.onPick(move -> {
            if (!model.isTakingTiles()) {
                model.move(move);
            }
        });
        moves.follow(model);
        for (int exponent = 0; exponent <= PALETTE_TILES; exponent++) {
            long tile = exponent == 0 ? 0 : 1L << exponent;
            TileBadge badge = new TileBadge();
            badge.setValue(tile);
            badge.setId("palette-" + tile);
            Focus.asClickedButton(Nodes.styled(badge, "ringed"), () -> model.place(tile));
            palette.getChildren().add(badge);
        }
    }

    @FXML
    private void swiped(PickEvent<Direction> event) {
        model.move(event.picked());
    }

    @FXML
    private void clicked(PickEvent<BoardView.Click> event) {
        model.click(event.picked().cell(), event.picked().otherButton());
    }

    @Override
    protected boolean press(Key key) {
        Optional<Direction> move = keys.get().moveOf(key);
        // On the number pad, 2 and 4 are both moves and tiles.
        if ((move.isEmpty() || model.isTakingTiles()) && model.press(key)) {
            return true;
        }
        move.ifPresent(model::move);
        long lines = LINE_UP.has(key)
                ? -1
                : LINE_DOWN.has(key)
                        ? 1
                        : WindowActions.FIRST.has(key)
                                ? Integer.MIN_VALUE
                                : WindowActions.LAST.has(key) ? Integer.MAX_VALUE : 0;
        if (lines != 0) {
            model.walk(lines);
        }
        return move.isPresent() || lines != 0;
    }

    private void chooseSize() {
        SizePanel sizes =
                new SizePanel(model.tree().board().size(), model.tree().odds());
        sizes.panel().open(sheet(), Phrase.of("action.size-and-odds"), () -> model.choose(sizes.chosen()));
    }
}
