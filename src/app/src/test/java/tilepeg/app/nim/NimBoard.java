package tilepeg.app.nim;

import java.util.List;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.Label;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.BoardFollower;
import tilepeg.app.desktop.games.ExerciseBoard;
import tilepeg.app.desktop.games.VerdictView;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.input.Key;
import tilepeg.app.input.KeyNote;
import tilepeg.app.session.Session;
import tilepeg.engine.game.History;

/** The one view of the heap, for play, replays, pictures, reviews and exercises. */
final class NimBoard
        implements BoardFollower<Nim, Integer>, ExerciseBoard<Integer>, VerdictView<Nim, Integer, NimReport> {
    private final Label heap = Nodes.label("", "heap");
    private Predicate<Key> keys = key -> false;

    NimBoard() {
        heap.setMaxSize(400, 120);
    }

    NimBoard playing(Session<Nim, Integer> session) {
        keys = NimDefinition.keymap(session)::press;
        follow(session);
        return this;
    }

    @Override
    public void show(Nim position) {
        heap.setText("[" + "|".repeat(position.sticks()) + "]");
    }

    @Override
    public Label node() {
        return heap;
    }

    @Override
    public boolean press(Key key) {
        return keys.test(key);
    }

    @Override
    public List<KeyNote> keyNotes() {
        return List.of();
    }

    @Override
    public List<BoundAction> actions() {
        return List.of();
    }

    @Override
    public NimCoach coach() {
        return new NimCoach();
    }

    @Override
    public Node board() {
        return heap;
    }

    @Override
    public void show(History<Nim, Integer> game, NimReport report, int page) {
        show(game.at(page - 1).position());
    }
}
