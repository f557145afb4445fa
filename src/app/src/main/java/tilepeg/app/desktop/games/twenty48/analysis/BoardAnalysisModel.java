package tilepeg.app.desktop.games.twenty48.analysis;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.games.twenty48.board.BoardMarks;
import tilepeg.app.desktop.games.twenty48.board.Tiles;
import tilepeg.app.desktop.games.twenty48.coach.ShownHint;
import tilepeg.app.desktop.screens.analysis.Analysis;
import tilepeg.app.desktop.work.Threads;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.games.twenty48.Twenty48Tutor;
import tilepeg.app.games.twenty48.analysis.PastedBoard;
import tilepeg.app.games.twenty48.analysis.VariationsText;
import tilepeg.app.input.Key;
import tilepeg.app.text.Tokens;
import tilepeg.app.text.Words;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Readings;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.BoardDraft;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Deal;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Setup;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Spawn;
import tilepeg.engine.twenty48.Twenty48;
import tilepeg.engine.twenty48.Variations;

/** The analysis board of 2048. It is being set up, or played on, or waits for the player to place a move's new tile. */
public final class BoardAnalysisModel extends Analysis {
    private static final int LETTERS = 26;

    private final AdviceModel advice;

    /** What a paste or a new board has replaced, the latest first. */
    private final Deque<Variations> replaced = new ArrayDeque<>();

    private final ObjectProperty<List<Variations.Node>> listed = new SimpleObjectProperty<>(List.of());

    private final Tiles tiles = new Tiles();
    private final Property<Boolean> byHand;
    private final Live<Boolean> settingUp = new Live<>(false);
    private final Live<String> size = new Live<>("");

    private final Live<BoardMarks> marks = new Live<>(BoardMarks.NONE);
    private Variations tree = new Variations(Board.empty(Size.CLASSIC), Odds.USUAL, 0);

    /** The cursor, while the board is set up or a tile is placed. */
    private BoardDraft draft = BoardDraft.of(tree.board());

    private Optional<Direction> awaitingTile = Optional.empty();

    public BoardAnalysisModel(Twenty48Tutor tutor, Threads threads, Property<Boolean> byHand) {
        this.byHand = byHand;
        advice = new AdviceModel(tutor, threads, reason -> message.set(Message.refusal(reason)));
        advice.marks().subscribe(this::mark);
        byHand.subscribe((old, now) -> showAgain());
        show(tree);
    }

    public Tiles getTiles() {
        return tiles;
    }

    public Property<Boolean> getByHand() {
        return byHand;
    }

    public Live<Boolean> getSettingUp() {
        return settingUp;
    }

    public Live<String> getSize() {
        return size;
    }

    public Live<BoardMarks> getMarks() {
        return marks;
    }

    @Override
    public void load(String text) {
        replaceWith(VariationsText.read(text));
    }

    @Override
    public String asText() {
        return tree.board().toString().replace('/', '\n');
    }

    @Override
    public Readings<Reading> read(String text) {
        return PastedBoard.read(text, tree.odds())
                .map(found ->
                        new Reading(drawn(found.board()), found.board().size().cells(), () -> replaceWith(found)));
    }

    /** A figure space and a figure dash are as wide as a digit. */
    private static String drawn(Board board) {
        int width = Long.toString(board.largestTile()).length() + 1;
        return Pattern.compile("[\\d.]+")
                .matcher(board.toString())
                .replaceAll(cell -> "\u2007".repeat(width - cell.group().length()) + cell.group())
                .replace('.', '\u2012')
                .replace('/', '\n');
    }

    Variations tree() {
        return tree;
    }

    ObservableValue<List<Variations.Node>> listed() {
        return listed;
    }

    ObservableValue<Optional<ShownHint>> hint() {
        return advice.hint();
    }

    ObservableValue<Boolean> canPlay() {
        return written.map(now -> tree.board().hasMove());
    }

    /** The start of a practice game. */
    History<Twenty48, Direction> practice(long seed) {
        return History.from(Twenty48.start(new Deal(seed, tree.odds()), tree.board(), 0));
    }

    /** Keeps the tiles and the moves if the size stays the same. */
    void choose(Setup setup) {
        if (setup.size().equals(tree.board().size())) {
            change(tree.withOdds(setup.odds()));
        } else {
            replaceWith(new Variations(Board.empty(setup.size()), setup.odds(), 0));
        }
    }

    /** Turns or mirrors the board with all its moves, as {@link Symmetry} numbers that. */
    void picture(int symmetry) {
        change(tree.pictured(symmetry));
    }

    /** Adds the advised moves as a variation, with tiles as they are dealt, and makes the first. */
    void addBestLine() {
        advice.bestLine(steps -> {
            steps.forEach(tree::add);
            goTo(tree.present().index() - steps.size() + 1);
            message.set(Message.of(Message.Tone.INFO, Phrase.of("2048.analysis.line", steps.size())));
        });
    }

    void clear() {
        replaceWith(new Variations(Board.empty(tree.board().size()), tree.odds(), 0));
    }

    void setUp(boolean on) {
        draft = BoardDraft.of(tree.board());
        settingUp.set(on);
        showAgain();
    }

    void place(long tile) {
        edit(draft.placing(tile));
    }

    void move(Direction way) {
        if (settingUp.get() || awaitingTile.isPresent()) {
            draft = draft.choosing(way);
            refresh();
        } else if (!tree.board().canSlide(way)) {
            tiles.refused(way);
        } else {
            tiles.slide(tree.board(), way);
            awaitingTile = Optional.of(way);
            Board slid = tree.slid(way);
            draft = BoardDraft.of(slid).choosing(slid.emptyCell(0));
            if (!byHand.getValue()) {
                land(tree.dealt(way).tile());
            } else if (slid.emptyCells() == 1) {
                land(new Spawn(slid.emptyCell(0), 2));
            } else {
                refresh();
            }
        }
    }

    /** The other mouse button places a 4, as a second click on a new 2 does. */
    void click(Cell cell, boolean otherButton) {
        Optional<Spawn> newest = tree.present()
                .step()
                .map(Variations.Step::tile)
                .filter(tile -> tile.cell().equals(cell));
        if (settingUp.get()) {
            draft = draft.choosing(cell);
            refresh();
        } else if (awaitingTile.isPresent()) {
            land(new Spawn(cell, otherButton ? 4 : 2));
        } else if (byHand.getValue()) {
            newest.ifPresent(tile -> correctTile(tile.value() == 2 ? 4 : 2));
        }
    }

    boolean isTakingTiles() {
        return settingUp.get() || awaitingTile.isPresent();
    }

    /** Takes the keys that type a tile, or name its cell. */
    boolean press(Key key) {
        if (settingUp.get()) {
            Optional<BoardDraft> changed = draft.pressing(key.name());
            changed.ifPresent(this::edit);
            return changed.isPresent();
        }
        Optional<Cell> named = marks.get().letters().entrySet().stream()
                .filter(letter -> letter.getValue().equals(key.name()))
                .map(Map.Entry::getKey)
                .findAny();
        named.ifPresent(cell -> land(new Spawn(cell, 2)));
        boolean isTile = byHand.getValue() && key.name().matches("[24]");
        if (isTile && awaitingTile.isPresent()) {
            land(new Spawn(draft.chosen(), Integer.parseInt(key.name())));
        } else if (isTile) {
            correctTile(Integer.parseInt(key.name()));
        }
        return named.isPresent() || isTile;
    }

    /** From the first board, it brings back what that replaced. */
    void back() {
        if (awaitingTile.isPresent()) {
            showAgain();
        } else if (tree.present().index() > 0) {
            goTo(tree.present().parent());
        } else if (!replaced.isEmpty()) {
            keepIfPlayed();
            show(replaced.pop());
        }
    }

    void forward() {
        tree.next().map(Variations.Node::index).ifPresent(this::goTo);
    }

    /** Goes so many lines down the list, or to its end. */
    void walk(long lines) {
        List<Variations.Node> all = listed.get();
        goTo(all.get((int) Math.max(0, Math.min(all.size() - 1, all.indexOf(tree.present()) + lines)))
                .index());
    }

    void goTo(int index) {
        tree.goTo(index);
        settingUp.set(false);
        showAgain();
    }

    @Override
    public void setAway(boolean away) {
        advice.stop();
        if (!away) {
            refresh();
        }
    }

    private void land(Spawn tile) {
        if (draft.board().isFree(tile.cell())) {
            tiles.add(tile);
            tree.play(new Variations.Step(awaitingTile.orElseThrow(), tile));
            awaitingTile = Optional.empty();
            refresh();
        }
    }

    private void change(Variations same) {
        tree = same;

        setUp(settingUp.get());
    }

    private void correctTile(int value) {
        tree.correctTile(value);
        showAgain();
    }

    private void edit(BoardDraft changed) {
        draft = changed;
        if (!changed.board().equals(tree.board())) {
            keepIfPlayed();
            replaced.push(tree);
            tree = new Variations(changed.board(), tree.odds(), 0);
        }
        showAgain();
    }

    private void replaceWith(Variations next) {
        if (tree.board().largestTile() > 0) {
            keeper.accept(VariationsText.write(tree), tree.listed().size() - 1);
            replaced.push(tree);
        }
        show(next);
    }

    /** Each tile that is set up makes a new analysis, and those are not worth keeping. */
    private void keepIfPlayed() {
        if (tree.listed().size() > 1) {
            keeper.accept(VariationsText.write(tree), tree.listed().size() - 1);
        }
    }

    private void show(Variations next) {
        tree = next;

        setUp(tree.board().largestTile() == 0);
    }

    private void showAgain() {
        awaitingTile = Optional.empty();
        tiles.show(tree.board());
        refresh();
    }

    private void refresh() {
        boolean placing = awaitingTile.isPresent();
        written.set(VariationsText.write(tree));
        listed.set(tree.listed());
        Phrase sizeLabel = Twenty48Definition.sizeLabel(tree.board().size());
        size.set(Words.of(
                tree.odds() == Odds.USUAL
                        ? sizeLabel
                        : Phrase.of("list.next", sizeLabel, Tokens.phrase("2048.odds-note", tree.odds()))));
        String state = settingUp.get()
                ? "2048.analysis.set-up"
                : placing
                        ? "2048.analysis.place"
                        : !tree.board().hasMove()
                                ? "2048.analysis.no-move"
                                : byHand.getValue() ? "2048.analysis.follow" : "2048.analysis.play";
        message.set(Message.of(Message.Tone.QUIET, Phrase.of(state)));
        if (!placing && tree.board().hasMove()) {
            advice.ask(tree.board(), tree.odds());
        } else {
            advice.clear();
        }
        mark();
    }

    /** The cursor takes the place of the coach's lit tiles. */
    private void mark() {
        Map<Cell, String> letters = IntStream.range(
                        0,
                        awaitingTile.isPresent()
                                ? Math.min(LETTERS, draft.board().emptyCells())
                                : 0)
                .boxed()
                .collect(Collectors.toMap(draft.board()::emptyCell, index -> Character.toString('A' + index)));
        BoardMarks advised = advice.marks().getValue();
        marks.set(
                isTakingTiles()
                        ? new BoardMarks(advised.best(), Optional.empty(), List.of(draft.chosen()), letters)
                        : advised);
    }
}
