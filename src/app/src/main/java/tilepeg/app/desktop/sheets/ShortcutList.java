package tilepeg.app.desktop.sheets;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Scroller;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.input.KeyNote;
import tilepeg.app.text.Words;

/** The sheet of shortcuts: a screen's own keys and actions, and then the window's, whether or not they can run just now. */
public final class ShortcutList extends GridPane {
    public ShortcutList(List<KeyNote> notes, List<BoundAction> here, List<BoundAction> everywhere) {
        getStyleClass().add("shortcut-list");
        addHeading("shortcut.here");
        notes.forEach(note -> addLine(note.keys(), Words.of(note.meaning())));
        addLines(here);
        addHeading("shortcut.everywhere");
        addLines(everywhere);
        addLine(Scroller.KEYS.keys(), Words.of(Scroller.KEYS.meaning()));
    }

    private void addHeading(String key) {
        add(Nodes.label(Words.of(key), "caption", "shortcut-heading"), 0, getRowCount(), 2, 1);
    }

    private void addLines(List<BoundAction> actions) {
        Map<String, String> meanings = new LinkedHashMap<>();
        actions.forEach(action -> meanings.merge(
                action.shortcut(), action.label(), (one, other) -> one.equals(other) ? one : one + " / " + other));
        meanings.forEach(this::addLine);
    }

    private void addLine(String keys, String meaning) {
        Label key = Nodes.label(keys, "strong");
        key.setMinWidth(USE_PREF_SIZE);
        addRow(getRowCount(), key, Nodes.paragraph(meaning));
    }
}
