package tilepeg.app.desktop.screens.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.ModelTest;
import tilepeg.app.desktop.motion.Pace;
import tilepeg.app.desktop.theme.PreferencesModel;

class SettingsModelTest extends ModelTest {
    @Test
    void aChoiceIsStoredAndIsShownAtTheNextStart() {
        new SettingsModel(new PreferencesModel(library)).getAnimation().step(1);
        PreferencesModel next = new PreferencesModel(library);
        SettingsModel model = new SettingsModel(next);

        next.load();
        runWaiting();

        assertThat(model.getAnimation().value()).isEqualTo(Pace.SLOW);
        assertThat(sessions.library().settings().all()).containsExactly(Map.entry("animation", "slow"));
    }
}
