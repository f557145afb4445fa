package tilepeg.app.desktop.screens.analysis;

import java.util.function.ObjIntConsumer;
import javafx.beans.value.ObservableValue;

/** The view model of one game's analysis board. */
public interface Analysis {
    /**
     * Shows what its game's definition wrote down, or what it wrote itself. Undo brings back what was there before.
     *
     * @throws BadInputException if the text is neither
     */
    void load(String written);

    /** Changes whenever there is something new to keep for the next start. */
    ObservableValue<String> written();

    /** Hears of each analysis that gives way to another: as it would be written, and how many moves it has. */
    void onReplaced(ObjIntConsumer<String> listener);

    /** The position as text for other programs. */
    String copy();

    /** Whether {@link #paste} would find a position in a text. */
    boolean finds(String text);

    /** Takes a position from any text, or says why not. */
    void paste(String text);

    /** The coach thinks only while the board is in view. */
    void setAway(boolean away);
}
