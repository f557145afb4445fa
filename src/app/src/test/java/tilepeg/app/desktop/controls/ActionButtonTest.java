package tilepeg.app.desktop.controls;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.WindowTest;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.input.SessionActions;

class ActionButtonTest extends WindowTest {
    @Test
    void theIconGivesWayBeforeTheWordIsCutAndComesBack() {
        ActionButton button =
                ask(() -> new ActionButton(new BoundAction(SessionActions.RESTART, Feather.REFRESH_CW, () -> {})));
        onFx(() -> {
            new Scene(new Pane(button)).getRoot().applyCss();
            double whole = button.prefWidth(-1);
            for (double width = whole + 2; width > whole - 3; width -= 0.25) {
                button.resize(width, button.prefHeight(width));
                button.layout();
                assertThat(((Text) button.lookup("LabeledText")).getText())
                        .as("at %s of %s", width, whole)
                        .isEqualTo("Restart");
            }
            assertThat(button.getGraphic().isVisible()).isFalse();

            button.resize(whole + 2, button.getHeight());
            button.layout();
            assertThat(button.getGraphic().isVisible()).isTrue();
        });
    }
}
