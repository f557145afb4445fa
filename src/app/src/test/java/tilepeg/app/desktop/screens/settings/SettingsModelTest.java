package tilepeg.app.desktop.screens.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.DriverManager;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tilepeg.app.desktop.ModelTest;
import tilepeg.app.desktop.controls.Selection;
import tilepeg.app.desktop.motion.Pace;
import tilepeg.app.desktop.theme.PreferencesModel;
import tilepeg.app.library.Library;
import tilepeg.app.library.Sessions;

class SettingsModelTest extends ModelTest {
    @Test
    void aChoiceIsStoredAndIsShownAtTheNextStart() {
        new SettingsModel(new PreferencesModel(library))
                .choices()
                .get("animation")
                .step(1);
        PreferencesModel next = new PreferencesModel(library);
        Selection<?> animation = new SettingsModel(next).choices().get("animation");

        next.load();
        runWaiting();

        assertThat(animation.value()).isEqualTo(Pace.SLOW);
        assertThat(sessions.library().settings().all()).containsExactly(Map.entry("animation", "slow"));
    }

    @Test
    @Timeout(60)
    void settingsThatWereLockedAwayAtTheStartLoadOnceTheyAreFree() throws Exception {
        try (Library earlier =
                Sessions.in(dataFolder, Runnable::run, line -> {}).library()) {
            earlier.settings().put("animation", "slow");
        }
        PreferencesModel preferences = new PreferencesModel(library);
        library.onNotice((text, trouble) -> {});
        try (Connection lock = DriverManager.getConnection("jdbc:sqlite:" + dataFolder.resolve("library.db"))) {
            lock.createStatement().executeUpdate("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
            preferences.load();
            runWaiting();
            assertThat(preferences.pace().get()).isEqualTo(Pace.NORMAL);
        }
        runUntil(() -> preferences.pace().get() == Pace.SLOW);
    }
}
