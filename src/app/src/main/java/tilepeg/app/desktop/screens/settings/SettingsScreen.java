package tilepeg.app.desktop.screens.settings;

import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.desktop.screens.DesktopGame;
import tilepeg.app.desktop.sound.Sound;
import tilepeg.app.desktop.window.MainWindow;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.session.input.Action;
import tilepeg.app.text.Language;
import tilepeg.app.text.Words;

/** The controller of the settings screen. */
public final class SettingsScreen extends Screen {
    private static final Action LANGUAGE = Action.of("language", "Ctrl+G");

    private final MainWindow window;
    private final SettingsModel model;
    private final List<DesktopGame<?, ?>> games;

    @FXML
    private Cells preview;

    public SettingsScreen(MainWindow window, List<DesktopGame<?, ?>> games) {
        super(WindowActions.SETTINGS.label(), "settings.fxml");
        this.games = games;
        this.window = window;
        model = new SettingsModel(window.preferences());
        model.getSound().subscribe((old, now) -> window.play(Sound.FEEDBACK));
        offer(new BoundAction(LANGUAGE, Feather.GLOBE, this::offerLanguages));
    }

    public SettingsModel getModel() {
        return model;
    }

    @FXML
    private void initialize() {
        games.forEach(game -> preview.getChildren().add(game.samplePicture()));
    }

    @FXML
    private void offerLanguages() {
        VBox list = Nodes.styled(new VBox(choice(Optional.empty())), "stack");
        Language.all().forEach(language -> list.getChildren().add(choice(Optional.of(language))));
        window.sheet().open(Words.of(LANGUAGE.label()), list);
    }

    private Button choice(Optional<Language> language) {
        Button button = Nodes.styled(
                new Button(language.map(Language::ownName).orElse(Words.of("settings.language.system"))),
                language.equals(model.language()) ? "primary" : "soft");
        button.setId("language-" + language.map(Language::code).orElse("system"));
        button.setMaxWidth(Double.MAX_VALUE);
        button.setOnAction(event -> {
            model.chooseLanguage(language);
            window.reopen();
        });
        return button;
    }
}
