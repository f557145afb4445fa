package tilepeg.app.desktop.window;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Parent;
import org.jspecify.annotations.Nullable;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.input.Focus;
import tilepeg.app.session.Session;
import tilepeg.app.session.input.Action;
import tilepeg.app.session.input.Key;
import tilepeg.app.session.input.KeyNote;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** What fills the window below the header. It is the controller of its FXML file, which is loaded when first needed. */
public abstract class Screen {
    private static final KeyNote CONTROLS = KeyNote.of("keys.controls", Action.of("next-control", "Tab"));

    private final Phrase title;
    private final String fxml;
    private final Map<String, BoundAction> actions = new HashMap<>();
    private final List<BoundAction> menu = new ArrayList<>();
    private @Nullable Parent view;

    protected Screen(Phrase title, String fxml) {
        this.title = title;
        this.fxml = fxml;
    }

    public final String title() {
        return Words.of(title);
    }

    public final Parent view() {
        if (view == null) {
            view = Fxml.load(this, fxml, Parent.class);
        }
        return view;
    }

    /** Every action of this screen by its id, for the buttons in its FXML. */
    public final Map<String, BoundAction> getActions() {
        return actions;
    }

    /** Keys that the screen handles itself, for the sheet of shortcuts. */
    public List<KeyNote> getKeyNotes() {
        return List.of(CONTROLS);
    }

    /** Adds actions to the menu, in order. The window also runs each on its shortcut. */
    protected final void offer(BoundAction... offered) {
        for (BoundAction action : offered) {
            menu.add(action);
            offerAsButton(action);
        }
    }

    /** Adds an action that is only ever a button, because its key is handled elsewhere. */
    protected final void offerAsButton(BoundAction action) {
        actions.put(action.id(), action);
    }

    /** Offers a key to the screen before anything else sees it. True if the screen used it. */
    protected boolean press(Key key) {
        return false;
    }

    /** Whether a key is a move here, and so repeats while it is held, as undo and navigation do everywhere. */
    protected boolean repeats(Key key) {
        return false;
    }

    /** The session on this screen. It asks the questions, and hears of the keys that the screen did not use. */
    protected Optional<Session<?, ?>> session() {
        return Optional.empty();
    }

    /** Whether Esc goes back, as the Back action does everywhere. */
    protected boolean leavesOnEsc() {
        return true;
    }

    /** Gives the keyboard's focus to where the player is likely to want it. */
    protected void focus() {
        Focus.first(view());
    }

    protected void shown() {}

    protected void hidden() {}

    /** The library is within reach again, and may hold what could not be fetched before. */
    protected void libraryReturned() {}

    final List<BoundAction> menu() {
        return menu;
    }
}
