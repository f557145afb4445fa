package tilepeg.app.desktop.window;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.Scene;
import tilepeg.app.desktop.controls.Lazy;
import tilepeg.app.desktop.controls.Scroller;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.input.Focus;
import tilepeg.app.desktop.input.Keys;
import tilepeg.app.desktop.sheets.Sheet;
import tilepeg.app.input.Action;
import tilepeg.app.input.Key;
import tilepeg.app.input.SessionActions;
import tilepeg.app.session.Command;
import tilepeg.app.session.Keymap;

/** Decides where each key goes: to a question, a sheet, a control that Tab has reached, the screen, an action, or else the control with the focus. */
record KeyRouter(
        Scene scene,
        Navigator navigator,
        Prompt prompt,
        Lazy<Sheet> sheet,
        Supplier<List<BoundAction>> actions,
        Supplier<Action> quit)
        implements Keys.Listener {
    private static final Action NAVIGATE =
            Action.of("navigate", "Left", "Right", "Up", "Down", "PageUp", "PageDown", "Home", "End", "Tab");

    /** Any other key that has an action closes a sheet, and does it. */
    private static final List<Action> SHEETS_OWN =
            List.of(Sheet.CONFIRM, Sheet.CLOSE, WindowActions.MENU, NAVIGATE, Action.of("choose", "Space"));

    @Override
    public boolean repeats(Key key) {
        return prompt.question().isEmpty()
                && (NAVIGATE.has(key)
                        || SessionActions.UNDO.has(key)
                        || SessionActions.REDO.has(key)
                        || navigator.screen().repeats(key));
    }

    @Override
    public boolean press(Key key) {
        if (prompt.hasQuit()) {
            return true;
        }
        if (prompt.question().isPresent()) {
            if (key.equals(Key.TAB)) {
                prompt.pointOn();
            }
            prompt.pointedAt()
                    .get()
                    .filter(answer -> Focus.PRESS.has(key))
                    .or(() -> Keymap.answerOf(key))
                    .ifPresentOrElse(yes -> prompt.answer(key, yes), () -> reportUnused(key));
            return true;
        }
        Optional<BoundAction> action = actionOn(key).or(() -> key.asDigit().flatMap(this::actionOn));
        Optional<Sheet> open = sheet.ifMade().filter(Sheet::isVisible);
        if (open.isPresent() && (action.isEmpty() || SHEETS_OWN.stream().anyMatch(own -> own.has(key)))) {
            reportUnused(key);
            return pressIn(open.get(), key);
        }
        open.ifPresent(Sheet::close);
        Screen screen = navigator.screen();
        if (Focus.takes(scene, key)) {
            reportUnused(key);
            return Focus.fire(scene);
        }
        if (screen.press(key) || key.asDigit().filter(screen::press).isPresent()) {
            if (screen == navigator.screen()
                    && screen.isAboutAGame()
                    && !screen.view().isDisabled()) {
                // Whoever plays on wants Enter and the arrows for the board again.
                screen.focus();
            }
            return true;
        }
        if (quit.get().has(key)) {
            prompt.askQuit(key);
            return true;
        }
        if (action.isPresent()) {
            screen.session()
                    .ifPresent(session ->
                            session.send(new Command.ReportAction<>(action.get().action()), key));
            action.get().effect().run();
            return true;
        }
        reportUnused(key);
        screen.unused(key);
        if (key.equals(Key.ESC)
                && screen.leavesOnEsc()
                && navigator.awayFromHome().getValue()) {
            navigator.back();
            return true;
        }
        return Scroller.page(screen.view(), key) || key.equals(Key.ENTER) && !hasStrayFocus() && Focus.fire(scene);
    }

    /** JavaFX hands the focus on when its button is disabled or hidden. Beside a board, Enter would then press a button that nobody chose. */
    void takeStrayFocusBack() {
        if (hasStrayFocus()) {
            navigator.screen().focus();
        }
    }

    private boolean hasStrayFocus() {
        Node owner = scene.getFocusOwner();
        return owner != null
                && Focus.isButton(owner)
                && !owner.isFocusVisible()
                && navigator.screen().isAboutAGame()
                && !navigator.screen().view().isDisabled();
    }

    private Optional<BoundAction> actionOn(Key key) {
        return actions.get().stream()
                .filter(candidate -> candidate.action().has(key) && candidate.isEnabled())
                .findFirst();
    }

    private boolean pressIn(Sheet open, Key key) {
        if (Sheet.CLOSE.has(key) || WindowActions.MENU.has(key)) {
            open.close();
            return true;
        }
        if (Sheet.CONFIRM.has(key) && !Focus.fire(scene)) {
            open.confirm();
        }
        return Sheet.CONFIRM.has(key) || Scroller.page(open, key);
    }

    private void reportUnused(Key key) {
        navigator.screen().session().ifPresent(session -> session.send(new Command.Ignore<>(), key));
    }
}
