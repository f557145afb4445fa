package tilepeg.app.desktop.input;

import java.util.List;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Tooltip;
import org.kordamp.ikonli.Ikon;
import tilepeg.app.input.Action;
import tilepeg.app.input.Key;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** An action with what it does on one screen. Its buttons, tooltips, menu row and line of help are all made from this. */
public record BoundAction(Action action, Phrase name, Ikon icon, Runnable effect, ObservableValue<Boolean> enabled) {

    public BoundAction(Action action, Ikon icon, Runnable effect) {
        // A property that all shared would keep a listener for every button that was ever made.
        this(action, action.label(), icon, effect, new SimpleBooleanProperty(true));
    }

    /** Two actions that share their keys: one turns a switch on, and the other off. */
    public static BoundAction[] switching(Property<Boolean> on, Action turnOn, String turnOffId, Ikon icon) {
        return new BoundAction[] {
            new BoundAction(turnOn, icon, () -> on.setValue(true)).unless(on),
            new BoundAction(turnOn.sharingKeys(turnOffId), icon, () -> on.setValue(false)).onlyWhen(on)
        };
    }

    public BoundAction onlyWhen(ObservableValue<Boolean> condition) {
        return new BoundAction(action, name, icon, effect, condition);
    }

    public BoundAction unless(ObservableValue<Boolean> condition) {
        return onlyWhen(condition.map(holds -> !holds));
    }

    public BoundAction named(Phrase otherName) {
        return new BoundAction(action, otherName, icon, effect, enabled);
    }

    public BoundAction onKeys(Key... keys) {
        return new BoundAction(new Action(id(), List.of(keys)), name, icon, effect, enabled);
    }

    public String id() {
        return action.id();
    }

    public String label() {
        return Words.of(name);
    }

    public boolean isEnabled() {
        return enabled.getValue();
    }

    /** The shortcut as this platform's keyboard spells it. */
    public String shortcut() {
        return Keys.spelled(action.key());
    }

    /** Makes a button do this action. A click on it never takes the keys away from the board. */
    public void attach(ButtonBase button) {
        button.setOnAction(event -> effect.run());
        button.disableProperty().bind(enabled.map(on -> !on));
        Focus.byTabAlone(button);
        button.setAccessibleText(label());
        button.setAccessibleHelp(Words.of("shortcut.help", shortcut()));
        button.setId(id());
        // A tooltip is a window of its own, which the start should not pay for.
        button.setOnMouseMoved(event -> {
            if (button.getTooltip() == null) {
                Tooltip tooltip = new Tooltip(Words.of("shortcut.tooltip", name, shortcut()));
                // Or it would take Esc for itself.
                tooltip.setHideOnEscape(false);
                button.setTooltip(tooltip);
            }
        });
    }
}
