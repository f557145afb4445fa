package tilepeg.app.desktop.settings;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.shell.Choice;
import tilepeg.app.desktop.shell.DesktopGame;
import tilepeg.app.desktop.shell.Fxml;
import tilepeg.app.desktop.shell.Preferences;
import tilepeg.app.desktop.shell.Screen;

/** The controller of the settings screen. */
public final class SettingsScreen implements Screen {
    private final Parent view;

    @FXML
    private VBox fields;

    @FXML
    private HBox preview;

    public SettingsScreen(Preferences preferences, List<DesktopGame<?, ?>> games) {
        view = Fxml.load(this, "settings.fxml", Parent.class);
        fields.getChildren()
                .addAll(
                        Choice.of("Theme", preferences.look()).captioned(),
                        Choice.of("Animation", preferences.pace()).captioned(),
                        Choice.of("Colours of tiles and pegs", preferences.colours())
                                .captioned());
        games.forEach(game -> preview.getChildren().add(game.emblem()));
    }

    @Override
    public String title() {
        return "Settings";
    }

    @Override
    public Parent view() {
        return view;
    }
}
