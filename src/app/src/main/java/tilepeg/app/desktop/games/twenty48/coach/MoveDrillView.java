package tilepeg.app.desktop.games.twenty48.coach;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import tilepeg.app.desktop.games.twenty48.board.BoardView;
import tilepeg.app.desktop.games.twenty48.board.Tiles;
import tilepeg.app.desktop.screens.DrillView;
import tilepeg.app.games.twenty48.Twenty48Keys;
import tilepeg.app.games.twenty48.analysis.Variations;
import tilepeg.app.session.input.Key;
import tilepeg.app.session.input.KeyNote;
import tilepeg.app.text.Tokens;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;

/** The board of a 2048 drill. It points out a good move or, if the player made another, shows what each leaves. */
public final class MoveDrillView implements DrillView {
    private final Tiles tiles = new Tiles();
    private final BoardView view = new BoardView();
    private final HalfModel slip = new HalfModel();
    private final HalfModel better = new HalfModel();
    private final BoardPair pair = Halves.of(slip, better);
    private final Node boards = new DrillBoards(view, pair);
    private final ObjectProperty<Optional<Phrase>> refusal = new SimpleObjectProperty<>(Optional.empty());
    private final Supplier<Twenty48Keys> keys;
    private Board board = Board.empty(Board.CLASSIC_SIZE);
    private Consumer<String> answered = move -> {};

    public MoveDrillView(Supplier<Twenty48Keys> keys) {
        this.keys = keys;
        view.setTiles(tiles);
        pair.setVisible(false);
        view.setOnSwipe(event -> move(event.picked()));
    }

    @Override
    public Node node() {
        return boards;
    }

    @Override
    public void ask(String position, Consumer<String> listener) {
        answered = listener;
        refusal.set(Optional.empty());
        board = Variations.read(position).board();
        tiles.show(board);
        view.setBest(Optional.empty());
        pair.setVisible(false);
    }

    @Override
    public ObservableValue<Optional<Phrase>> refusal() {
        return refusal;
    }

    @Override
    public void reveal(String answer, String best) {
        Optional<Direction> good = Tokens.read(Direction.class, best);
        Optional<Direction> played = Tokens.read(Direction.class, answer).filter(move -> !answer.equals(best));

        good.ifPresent(move -> better.showBetter(board, move, List.of(), ""));
        played.ifPresent(move -> slip.showSlip(board, move, List.of(), ""));
        pair.setVisible(good.isPresent() && played.isPresent());
        // Beside the pair, the board is so small that an arrow would hide a tile.
        view.setBest(good.filter(move -> !pair.isVisible()));
    }

    @Override
    public boolean press(Key key) {
        Optional<Direction> way = keys.get().moveOf(key);
        way.ifPresent(this::move);
        return way.isPresent();
    }

    @Override
    public List<KeyNote> keyNotes() {
        return List.of(keys.get().moves());
    }

    private void move(Direction way) {
        if (board.canSlide(way)) {
            refusal.set(Optional.empty());
            answered.accept(way.token());
        } else {
            tiles.refused(way);
            refusal.set(Optional.of(Phrase.of("board.blocked", way.phrase())));
        }
    }
}
