package tilepeg.app.desktop.screens.settings;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import tilepeg.app.desktop.controls.Selection;
import tilepeg.app.desktop.motion.Pace;
import tilepeg.app.desktop.theme.PreferencesModel;

/** The choices on the settings screen. Each reads and writes a preference. */
public final class SettingsModel {
    private final Selection<PreferencesModel.Look> theme;
    private final Selection<Pace> animation;
    private final Selection<PreferencesModel.Colours> colours;

    private final Property<Boolean> sound;

    SettingsModel(PreferencesModel preferences) {
        sound = preferences.sound();
        theme = selection("settings.theme", preferences.look());
        animation = selection("settings.animation", preferences.pace());
        colours = selection("settings.colours", preferences.colours());
    }

    public Selection<PreferencesModel.Look> getTheme() {
        return theme;
    }

    public Selection<Pace> getAnimation() {
        return animation;
    }

    public Selection<PreferencesModel.Colours> getColours() {
        return colours;
    }

    public Property<Boolean> getSound() {
        return sound;
    }

    private static <E extends Enum<E>> Selection<E> selection(String key, ObjectProperty<E> preference) {
        return Selection.ofEnum(key, preference.get()).following(preference, preference::set);
    }
}
