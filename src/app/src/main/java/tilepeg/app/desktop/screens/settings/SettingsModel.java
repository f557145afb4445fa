package tilepeg.app.desktop.screens.settings;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Selection;
import tilepeg.app.desktop.input.Keys;
import tilepeg.app.desktop.motion.Pace;
import tilepeg.app.desktop.theme.PreferencesModel;
import tilepeg.app.input.MoveKeys;
import tilepeg.app.text.Language;
import tilepeg.app.text.Words;

/** The choices on the settings screen. Each reads and writes a preference. */
public final class SettingsModel {
    private final Selection<PreferencesModel.Look> theme;
    private final Selection<Pace> animation;
    private final Selection<PreferencesModel.Colours> colours;

    private final Property<Boolean> sound;
    private final Selection<MoveKeys> moveKeys;
    private final PreferencesModel preferences;
    private final ObservableValue<String> quitNote;

    SettingsModel(PreferencesModel preferences) {
        sound = preferences.sound();
        this.preferences = preferences;
        moveKeys = selection("settings.keys", preferences.moveKeys());
        quitNote = preferences
                .moveKeys()
                .map(keys -> Words.of(
                        keys.takesQuitKey() ? "settings.keys.quit-moved" : "settings.keys.more",
                        Keys.spelled(keys.quit().key())));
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

    public Selection<MoveKeys> getMoveKeys() {
        return moveKeys;
    }

    public String getQuitNote() {
        return quitNote.getValue();
    }

    public ObservableValue<String> quitNoteProperty() {
        return quitNote;
    }

    /** The chosen language, or none if the system's is followed. */
    Optional<Language> language() {
        return preferences.text(Language.SETTING).flatMap(Language::named);
    }

    void chooseLanguage(Optional<Language> language) {
        preferences.put(Language.SETTING, language.map(Language::code).orElse("system"));
    }

    private static <E extends Enum<E>> Selection<E> selection(String key, ObjectProperty<E> preference) {
        return Selection.ofEnum(key, preference.get()).following(preference, preference::set);
    }
}
