package tilepeg.app.desktop.games.mastermind.board;

import tilepeg.app.games.mastermind.RowEditor;

/** What a click or a drag does to the row being filled. */
@FunctionalInterface
public interface RowEdit {
    void applyTo(RowEditor row);
}
