package tilepeg.app.desktop.screens.settings;

import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Selection;
import tilepeg.app.desktop.input.Keys;
import tilepeg.app.desktop.theme.PreferencesModel;
import tilepeg.app.text.Language;
import tilepeg.app.text.Words;

/** The choices on the settings screen. Each reads and writes a preference. */
record SettingsModel(PreferencesModel preferences) {
    /** By the ends of their messages' keys. */
    Map<String, Selection<?>> choices() {
        return Map.of(
                "theme",
                selection("settings.theme", preferences.look()),
                "animation",
                selection("settings.animation", preferences.pace()),
                "colours",
                selection("settings.colours", preferences.colours()),
                "keys",
                selection("settings.keys", preferences.moveKeys()));
    }

    ObservableValue<String> quitNote() {
        return preferences
                .moveKeys()
                .map(keys -> Words.of(
                        keys.takesQuitKey() ? "settings.keys.quit-moved" : "settings.keys.more",
                        Keys.spelled(keys.quit().key())));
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
