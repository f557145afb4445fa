package tilepeg.app.desktop.games.mastermind;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.GridPane;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.session.input.KeyNote;
import tilepeg.app.text.Words;

/** A screen's own keys, for the panel beside the board. */
public final class KeyNotePanel extends GridPane {
    private final ObjectProperty<List<KeyNote>> notes = new SimpleObjectProperty<>(List.of());

    public KeyNotePanel() {
        getStyleClass().add("key-notes");
        notes.subscribe(shown -> {
            getChildren().clear();
            shown.forEach(note -> addRow(
                    getRowCount(),
                    Nodes.label(note.keys(), "caption", "strong"),
                    Nodes.label(Words.of(note.meaning()), "caption")));
        });
    }

    public List<KeyNote> getNotes() {
        return notes.get();
    }

    public void setNotes(List<KeyNote> value) {
        notes.set(value);
    }

    public ObjectProperty<List<KeyNote>> notesProperty() {
        return notes;
    }
}
