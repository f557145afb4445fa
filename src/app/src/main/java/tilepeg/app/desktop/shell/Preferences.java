package tilepeg.app.desktop.shell;

import java.util.HashMap;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import tilepeg.app.storage.Settings;
import tilepeg.app.storage.Spelling;

/** The player's settings as properties. Each applies as soon as it is set, and is stored. */
public final class Preferences {
    /** Light or dark. */
    public enum Look {
        SYSTEM,
        LIGHT,
        DARK
    }

    /** How fast things move. */
    public enum Pace {
        NONE(0),
        FAST(2),
        NORMAL(1),
        SLOW(0.5);

        private final double rate;

        Pace(double rate) {
            this.rate = rate;
        }

        double rate() {
            return rate;
        }
    }

    /** The colours of tiles and pegs. */
    public enum Colours {
        STANDARD,
        COLOUR_BLIND
    }

    private final Settings settings;
    private final Map<String, BooleanProperty> switches = new HashMap<>();
    private final ObjectProperty<Look> look;
    private final ObjectProperty<Look> systemLook;
    private final ObjectProperty<Pace> pace;
    private final ObjectProperty<Colours> colours;

    Preferences(Settings settings) {
        this.settings = settings;
        look = stored("theme", Look.SYSTEM);
        systemLook = stored("system-theme", Look.LIGHT);
        pace = stored("animation", Pace.NORMAL);
        colours = stored("palette", Colours.STANDARD);
    }

    public ObjectProperty<Look> look() {
        return look;
    }

    public ObjectProperty<Pace> pace() {
        return pace;
    }

    public ObjectProperty<Colours> colours() {
        return colours;
    }

    /** A game's own setting, which is off until the player turns it on. */
    public BooleanProperty toggle(String name) {
        return switches.computeIfAbsent(name, unused -> {
            BooleanProperty on = new SimpleBooleanProperty(
                    settings.get(name).filter("true"::equals).isPresent());
            on.addListener((observed, old, now) -> settings.put(name, now.toString()));
            return on;
        });
    }

    /** What the system's theme was when we last asked. It is kept so that the next start does not flash. */
    ObjectProperty<Look> systemLook() {
        return systemLook;
    }

    private <E extends Enum<E>> ObjectProperty<E> stored(String name, E usual) {
        ObjectProperty<E> property = new SimpleObjectProperty<>(settings.get(name)
                .flatMap(word -> Spelling.read(usual.getDeclaringClass(), word))
                .orElse(usual));
        property.addListener((observed, old, now) -> settings.put(name, Spelling.of(now)));
        return property;
    }
}
