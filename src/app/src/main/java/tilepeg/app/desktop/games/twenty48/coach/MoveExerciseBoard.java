package tilepeg.app.desktop.games.twenty48.coach;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import tilepeg.app.desktop.games.ExerciseBoard;
import tilepeg.app.desktop.games.twenty48.board.BoardMarks;
import tilepeg.app.desktop.games.twenty48.board.BoardView;
import tilepeg.app.desktop.games.twenty48.board.Tiles;
import tilepeg.app.games.twenty48.Twenty48Keys;
import tilepeg.app.games.twenty48.learn.MoveDrill;
import tilepeg.app.input.Key;
import tilepeg.app.input.KeyNote;
import tilepeg.app.session.Command;
import tilepeg.app.session.Session;
import tilepeg.engine.game.History;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** The board of a 2048 exercise. It points the way of a wrong move, and at the solution shows what each of the two leaves. */
public final class MoveExerciseBoard implements ExerciseBoard<Direction> {
    private final Session<Twenty48, Direction> session;
    private final Supplier<Twenty48Keys> keys;
    private final Tiles tiles = new Tiles();
    private final BoardView view = new BoardView();
    private final PictureModel slip = new PictureModel();
    private final PictureModel better = new PictureModel();
    private final Pictures pair = new Pictures(List.of(slip, better));
    private final Node boards = new Stacked(view, pair, pair::maxHeight);

    public MoveExerciseBoard(Session<Twenty48, Direction> session, Supplier<Twenty48Keys> keys) {
        this.session = session;
        this.keys = keys;
        view.setTiles(tiles);
        tiles.follow(session);
        view.setOnSwipe(event -> session.send(new Command.Play<>(event.picked()), Key.DRAG));
    }

    @Override
    public Node node() {
        return boards;
    }

    @Override
    public boolean press(Key key) {
        return keys.get().keymap(session).press(key);
    }

    @Override
    public boolean waits(Key key) {
        return keys.get().moveOf(key).isPresent();
    }

    @Override
    public List<KeyNote> keyNotes() {
        return List.of(keys.get().moves());
    }

    @Override
    public void mark(Marks<Direction> marks) {
        List<Cell> lit =
                MoveDrill.litOn(0, marks.lit(), session.position().board().size());
        view.setMarks(
                marks.open()
                        ? BoardMarks.ringing(lit).withPlayed(marks.tried()).withBest(marks.better())
                        : BoardMarks.NONE);
        pair.setVisible(
                !marks.open() && marks.tried().isPresent() && marks.better().isPresent());
        if (pair.isVisible()) {
            History<Twenty48, Direction> line = session.game().history();
            Board before = line.at(line.cursor() - 1).position().board();
            tiles.show(before);
            slip.showSlip(before, marks.tried().orElseThrow(), MoveDrill.litOn(0, marks.lit(), before.size()), "");
            better.showBetter(before, marks.better().orElseThrow(), MoveDrill.litOn(1, marks.lit(), before.size()), "");
        }
    }
}
