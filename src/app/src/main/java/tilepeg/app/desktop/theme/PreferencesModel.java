package tilepeg.app.desktop.theme;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import tilepeg.app.desktop.motion.Pace;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.input.MoveKeys;
import tilepeg.app.text.Tokens;

/** The player's settings as properties. Each applies as soon as it is set, and is stored. */
public final class PreferencesModel {
    /** Light or dark. */
    public enum Look {
        SYSTEM,
        LIGHT,
        DARK
    }

    /** The colours of tiles and pegs. */
    public enum Colours {
        STANDARD,
        CLASSIC,
        COLOUR_BLIND
    }

    private final LibraryAccess library;
    private final Map<String, String> texts = new HashMap<>();
    private final List<Runnable> readers = new ArrayList<>();
    private final ObjectProperty<Look> look = stored("theme", Look.SYSTEM);
    private final ObjectProperty<Look> systemLook = stored("system-theme", Look.LIGHT);
    private final ObjectProperty<Pace> pace = stored("animation", Pace.NORMAL);
    private final ObjectProperty<Colours> colours = stored("palette", Colours.STANDARD);

    private final ObjectProperty<MoveKeys> moveKeys = stored(MoveKeys.SETTING, MoveKeys.WASD);
    private final Property<Boolean> sound = toggle("sound");
    private final Property<Boolean> waits = toggle("wait");
    private final Property<Boolean> clock = toggle("clock");

    /** Each setting has its usual value until the stored ones are loaded. */
    public PreferencesModel(LibraryAccess library) {
        this.library = library;
        library.onReturn(this::load);
    }

    /** Fetches the stored settings. Those that the player has changed meanwhile stay. */
    public void load() {
        library.await(opened -> opened.settings().all(), stored -> {
            stored.forEach(texts::putIfAbsent);
            readers.forEach(Runnable::run);
        });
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

    public ObjectProperty<MoveKeys> moveKeys() {
        return moveKeys;
    }

    public Property<Boolean> sound() {
        return sound;
    }

    /** Whether the coach holds a costly move back. */
    public Property<Boolean> waits() {
        return waits;
    }

    /** Whether the time of play and the best times are shown. */
    public Property<Boolean> clock() {
        return clock;
    }

    /** A setting that is off until the player turns it on. Ask for each only once. */
    public Property<Boolean> toggle(String name) {
        return stored(name, false, text -> Optional.of(Boolean.valueOf(text)), String::valueOf);
    }

    public Optional<String> text(String name) {
        return Optional.ofNullable(texts.get(name));
    }

    public void put(String name, String text) {
        if (!text.equals(texts.put(name, text))) {
            library.tell(opened -> opened.settings().put(name, text));
        }
    }

    /** What the system's theme was when we last asked. It is kept so that the next start does not flash. */
    ObjectProperty<Look> systemLook() {
        return systemLook;
    }

    private <E extends Enum<E>> ObjectProperty<E> stored(String name, E usual) {
        return stored(name, usual, text -> Tokens.read(usual.getDeclaringClass(), text), Tokens::of);
    }

    private <T> ObjectProperty<T> stored(
            String name, T usual, Function<String, Optional<T>> read, Function<T, String> write) {
        ObjectProperty<T> property = new SimpleObjectProperty<>(usual);
        Runnable reader = () -> text(name).flatMap(read).ifPresent(property::set);
        reader.run();
        readers.add(reader);
        property.subscribe((old, now) -> put(name, write.apply(now)));
        return property;
    }
}
