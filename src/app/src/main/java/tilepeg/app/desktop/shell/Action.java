package tilepeg.app.desktop.shell;

import java.util.List;
import java.util.Locale;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.ButtonBase;
import org.kordamp.ikonli.Ikon;
import tilepeg.app.play.Key;

/** Something that the player can do by button, from the menu or by shortcut. */
public record Action(String label, Ikon icon, Key shortcut, Runnable effect, BooleanExpression enabled) {
    private static final BooleanExpression ALWAYS = new SimpleBooleanProperty(true);

    public Action(String label, Ikon icon, String shortcut, Runnable effect) {
        this(label, icon, new Key(shortcut), effect, ALWAYS);
    }

    public Action onlyWhen(BooleanExpression condition) {
        return new Action(label, icon, shortcut, effect, condition);
    }

    /** Two actions that share a shortcut: one turns a switch on, and the other off. */
    public static List<Action> toggling(BooleanProperty on, String turnOn, String turnOff, Ikon icon, String shortcut) {
        return List.of(
                new Action(turnOn, icon, shortcut, () -> on.set(true)).onlyWhen(on.not()),
                new Action(turnOff, icon, shortcut, () -> on.set(false)).onlyWhen(on));
    }

    /** As console lines spell it. */
    public String word() {
        return label.toLowerCase(Locale.ROOT).replace(' ', '-');
    }

    /** The shortcut as this platform's keyboard spells it. */
    public String shortcutText() {
        return Keys.spelled(shortcut);
    }

    /** Makes a button do this action. The button never takes the keys away from the board. */
    public void attach(ButtonBase button) {
        button.setOnAction(event -> effect.run());
        button.disableProperty().bind(enabled.not());
        button.setFocusTraversable(false);
        button.setAccessibleText(label);
        button.setAccessibleHelp("Shortcut: " + shortcutText());
        button.setId(word());
    }
}
