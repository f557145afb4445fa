package tilepeg.app.desktop.screens.settings;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.layout.HBox;
import tilepeg.app.desktop.screens.DesktopGame;
import tilepeg.app.desktop.theme.PreferencesModel;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;

/** The controller of the settings screen. */
public final class SettingsScreen extends Screen {
    private final SettingsModel model;
    private final List<DesktopGame<?, ?>> games;

    @FXML
    private HBox preview;

    public SettingsScreen(PreferencesModel preferences, List<DesktopGame<?, ?>> games) {
        super(WindowActions.SETTINGS.label(), "settings.fxml");
        this.games = games;
        model = new SettingsModel(preferences);
    }

    public SettingsModel getModel() {
        return model;
    }

    @FXML
    private void initialize() {
        games.forEach(game -> preview.getChildren().add(game.emblem()));
    }
}
