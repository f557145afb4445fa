package tilepeg.app.desktop.screens;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import tilepeg.app.session.input.Key;
import tilepeg.app.session.input.KeyNote;

/** A game's board, on which a drill is answered. */
public interface DrillView {
    Node node();

    /** Shows a position as the game's trainer wrote it, and reports each move that is made on it. */
    void ask(String position, Consumer<String> answered);

    /** Shows the move that was made beside a good one, and takes no more. */
    void reveal(String answer, String best);

    /** True if the key was used. */
    boolean press(Key key);

    List<KeyNote> keyNotes();
}
