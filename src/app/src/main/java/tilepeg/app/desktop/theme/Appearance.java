package tilepeg.app.desktop.theme;

import java.util.List;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Stage;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.motion.Pace;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.desktop.work.Threads;

/** Gives the window the style sheets that all screens share, and keeps its colours and its pace in step with the settings. */
public final class Appearance {
    private static final List<String> SHEETS =
            List.of("colours.css", "text.css", "layout.css", "button.css", "chip.css", "figure.css");

    private final PreferencesModel preferences;
    private final LatestTask asker;

    public Appearance(PreferencesModel preferences, Threads threads) {
        asker = new LatestTask(threads);
        this.preferences = preferences;
    }

    /** Call it before the first control is made, which would load JavaFX's own theme. */
    public static void install() {
        Application.setUserAgentStylesheet(
                Fxml.resource(Appearance.class, "base.css").toExternalForm());
    }

    public void dress(Stage stage) {
        Scene scene = stage.getScene();
        for (String sheet : SHEETS) {
            scene.getStylesheets().add(Fxml.resource(Appearance.class, sheet).toExternalForm());
        }
        tint(scene.getRoot());
        preferences.pace().subscribe(pace -> {
            pace.applyTo(scene);
            Nodes.setState(scene.getRoot(), "still", pace == Pace.NONE);
        });
        Stream.of(preferences.look(), preferences.systemLook(), preferences.colours())
                .forEach(setting -> setting.addListener((observed, old, now) -> tint(scene.getRoot())));
        // The player has to leave the window to change the system's theme, so coming back is the time to ask.
        stage.focusedProperty().addListener((observed, old, focused) -> askSystem(focused));
        preferences.look().addListener((observed, old, now) -> askSystem(true));
    }

    /** Gives the root of a window its colours. An Alert needs no more: it takes its owner's style sheets. */
    public void tint(Parent root) {
        if (!root.getStyleClass().contains("themed")) {
            root.getStyleClass().add("themed");
        }
        PreferencesModel.Look look = preferences.look().get();
        Nodes.setState(
                root,
                "dark",
                (look == PreferencesModel.Look.SYSTEM ? preferences.systemLook().get() : look)
                        == PreferencesModel.Look.DARK);
        Nodes.setState(root, "classic", preferences.colours().get() == PreferencesModel.Colours.CLASSIC);
        Nodes.setState(root, "colour-blind", preferences.colours().get() == PreferencesModel.Colours.COLOUR_BLIND);
    }

    private void askSystem(boolean due) {
        if (due && preferences.look().get() == PreferencesModel.Look.SYSTEM) {
            asker.run(
                    SystemTheme::isDark,
                    dark -> preferences
                            .systemLook()
                            .set(dark ? PreferencesModel.Look.DARK : PreferencesModel.Look.LIGHT));
        }
    }
}
