package tilepeg.app.desktop.screens.settings;

import java.util.List;
import javafx.fxml.FXML;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.desktop.screens.DesktopGame;
import tilepeg.app.desktop.sound.Sound;
import tilepeg.app.desktop.window.MainWindow;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;

/** The controller of the settings screen. */
public final class SettingsScreen extends Screen {
    private final SettingsModel model;
    private final List<DesktopGame<?, ?>> games;

    @FXML
    private Cells preview;

    public SettingsScreen(MainWindow window, List<DesktopGame<?, ?>> games) {
        super(WindowActions.SETTINGS.label(), "settings.fxml");
        this.games = games;
        model = new SettingsModel(window.preferences());
        model.getSound().subscribe((old, now) -> window.play(Sound.FEEDBACK));
    }

    public SettingsModel getModel() {
        return model;
    }

    @FXML
    private void initialize() {
        games.forEach(game -> preview.getChildren().add(game.samplePicture()));
    }
}
