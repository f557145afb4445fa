package tilepeg.app.desktop.shell;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

/** The sheet of shortcuts: a screen's own keys, then every action, whether or not it can run just now. */
final class ShortcutList extends GridPane {

    ShortcutList(List<Screen.KeyNote> notes, List<Action> actions) {
        getStyleClass().add("shortcut-list");
        notes.forEach(note -> addLine(note.keys(), note.meaning()));
        Map<String, String> meanings = new LinkedHashMap<>();
        actions.forEach(
                action -> meanings.merge(action.shortcutText(), action.label(), (one, other) -> one + " / " + other));
        meanings.forEach(this::addLine);
    }

    private void addLine(String keys, String meaning) {
        Label key = Nodes.label(keys, "strong");
        key.setMinWidth(USE_PREF_SIZE);
        addRow(getRowCount(), key, Nodes.paragraph(meaning));
    }
}
