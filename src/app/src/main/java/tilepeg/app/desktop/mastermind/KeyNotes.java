package tilepeg.app.desktop.mastermind;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.GridPane;
import tilepeg.app.desktop.shell.Nodes;
import tilepeg.app.desktop.shell.Screen;

/** The keys of the two Mastermind screens, for the panel beside the board and for the sheet of shortcuts. */
final class KeyNotes {
    static final List<Screen.KeyNote> PLAY = List.of(
            new Screen.KeyNote("Digits", "Place pegs"),
            new Screen.KeyNote("Enter", "Submit the row"),
            new Screen.KeyNote("Backspace", "Take a peg out"),
            new Screen.KeyNote("Left, Right", "Choose a hole"),
            new Screen.KeyNote("Up, Down", "Copy a row"));

    static final List<Screen.KeyNote> MAKE = List.of(
            new Screen.KeyNote("B", "Add a black peg"),
            new Screen.KeyNote("W", "Add a white peg"),
            new Screen.KeyNote("Digits", "Place pegs"),
            new Screen.KeyNote("Backspace", "Take a peg out"),
            new Screen.KeyNote("Up, Down", "Correct a row"));

    private KeyNotes() {}

    static Node panel(List<Screen.KeyNote> notes) {
        GridPane panel = Nodes.styled(new GridPane(), "key-notes");
        notes.forEach(note -> panel.addRow(
                panel.getRowCount(),
                Nodes.label(note.keys(), "caption", "strong"),
                Nodes.label(note.meaning(), "caption")));
        return panel;
    }
}
