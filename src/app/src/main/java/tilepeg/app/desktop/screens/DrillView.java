package tilepeg.app.desktop.screens;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.session.input.Key;
import tilepeg.app.session.input.KeyNote;
import tilepeg.engine.game.Phrase;

/** A game's board, on which a drill is answered. */
public interface DrillView {
    Node node();

    /** Shows a position as the game's trainer wrote it, and reports each move that is made on it. */
    void ask(String position, Consumer<String> answered);

    /** Why the move that was last tried could not be made, until the player goes on. */
    ObservableValue<Optional<Phrase>> refusal();

    /** A screen's own message, which gives way to a refusal. */
    default ObservableValue<Message> refusalOr(ObservableValue<Message> usual) {
        return Bindings.createObjectBinding(
                () -> refusal().getValue().map(Message::refusal).orElseGet(usual::getValue), refusal(), usual);
    }

    /** Shows the move that was made beside a good one, and takes no more. */
    void reveal(String answer, String best);

    /** True if the key was used. */
    boolean press(Key key);

    List<KeyNote> keyNotes();
}
