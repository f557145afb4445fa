package tilepeg.app.desktop.window;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.Parent;
import org.jspecify.annotations.Nullable;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.input.Focus;
import tilepeg.app.input.Action;
import tilepeg.app.input.Key;
import tilepeg.app.input.KeyNote;
import tilepeg.app.session.Session;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** What fills the window beside the rail. It is the controller of its FXML file, which is loaded when first needed. */
public abstract class Screen {
    protected static final KeyNote CONTROLS = KeyNote.of("keys.controls", Action.of("next-control", "Tab"));

    /** What the window offers on every screen. */
    record Frame(BoundAction back, BoundAction menu) {}

    private final Phrase title;
    private final String fxml;
    private final Map<String, BoundAction> actions = new HashMap<>();
    private final Map<String, Object> exposed = new HashMap<>(Map.of("actions", actions));
    private final List<BoundAction> shortcuts = new ArrayList<>();
    private final List<BoundAction> menu = new ArrayList<>();
    private @Nullable Parent view;
    private @Nullable Frame frame;
    private Optional<String> place = Optional.empty();
    private Supplier<List<KeyNote>> keyNotes = () -> List.of(CONTROLS);
    private Optional<GameDefinition<?, ?>> game = Optional.empty();
    private Optional<Session<?, ?>> session = Optional.empty();

    protected Screen(Phrase title, String fxml) {
        this.title = title;
        this.fxml = fxml;
    }

    public final String title() {
        return Words.of(title);
    }

    /** Says that the screen is one of the rail's places, by the id of the action that leads there. */
    public final Screen asPlace(Action action) {
        place = Optional.of(action.id());
        return this;
    }

    public final Parent view() {
        if (view == null) {
            view = Fxml.load(this, fxml, exposed, Parent.class);
        }
        return view;
    }

    /** Lets the FXML refer to a value by a name. It knows each action as {@code actions.ID} already. */
    protected final void expose(String name, Object value) {
        exposed.put(name, value);
    }

    protected final BoundAction offered(String id) {
        return Objects.requireNonNull(actions.get(id));
    }

    /** Names the keys that the screen handles itself, for the sheet of shortcuts. */
    protected final void setKeyNotes(Supplier<List<KeyNote>> notes) {
        keyNotes = notes;
    }

    /** Does one of the screen's actions, as its button would. */
    public final void perform(Action action) {
        offered(action.id()).effect().run();
    }

    /** Adds actions that have a button in each layout, or need none. The window runs each on its shortcut. */
    protected final void offer(BoundAction... offered) {
        for (BoundAction action : offered) {
            offerAsKey(action);
            offerAsButton(action);
        }
    }

    /** The same for actions that the menu lists, in order, wherever they have no button. */
    protected final void offerInMenu(BoundAction... offered) {
        offer(offered);
        menu.addAll(List.of(offered));
    }

    /** Adds a further key for something that the screen offers. */
    protected final void offerAsKey(BoundAction action) {
        shortcuts.add(action);
    }

    /** Adds an action that is only ever a button, because its key is handled elsewhere. */
    protected final void offerAsButton(BoundAction action) {
        actions.put(action.id(), action);
    }

    /** Offers a key to the screen before anything else sees it. True if the screen used it. */
    protected boolean press(Key key) {
        return false;
    }

    /** Hears of a key that nothing had a use for. */
    protected void unused(Key key) {}

    /** Whether a key is a move here, and so repeats while it is held, as undo and navigation do everywhere. */
    protected boolean repeats(Key key) {
        return false;
    }

    /** Gives the screen a session, which asks the questions, and hears of the keys that the screen did not use. */
    protected final void setSession(Session<?, ?> shown) {
        session = Optional.of(shown);
    }

    /** Whether Esc goes back, as the Back action does everywhere. */
    protected boolean leavesOnEsc() {
        return true;
    }

    /** Gives the keyboard's focus to where the player is likely to want it: by default to no control, so that keys are for the board. */
    protected void focus() {
        view().requestFocus();
    }

    /** Focuses the first control in a part of the view. */
    protected final void focusFirstIn(Node part) {
        // Until it is styled, the view has parts that this width does without, and lacks what a scroller holds.
        view().applyCss();
        Focus.first(part);
    }

    /** Says which game the screen is about. */
    protected final void setGame(GameDefinition<?, ?> definition) {
        game = Optional.of(definition);
    }

    /** Hears which game was last in view, before it is shown, if it is about none itself. */
    protected void cameFrom(GameDefinition<?, ?> game) {}

    protected void shown() {
        refresh();
    }

    protected void hidden() {}

    /** What it shows may be out of date: a new day has begun, or the library is within reach again. */
    protected void refresh() {}

    final void putInto(Frame window) {
        frame = window;
    }

    final List<KeyNote> keyNotes() {
        return keyNotes.get();
    }

    final Frame frame() {
        return Objects.requireNonNull(frame, "the screen is in no window");
    }

    final Optional<Session<?, ?>> session() {
        return session;
    }

    final Optional<GameDefinition<?, ?>> game() {
        return game;
    }

    final Optional<String> place() {
        return place;
    }

    final boolean isAboutAGame() {
        return game.isPresent() || session.isPresent();
    }

    final List<BoundAction> shortcuts() {
        return shortcuts;
    }

    final List<BoundAction> menu() {
        return menu;
    }
}
