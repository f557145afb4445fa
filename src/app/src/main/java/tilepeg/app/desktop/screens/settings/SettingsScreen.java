package tilepeg.app.desktop.screens.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.input.FilePicker;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.desktop.sheets.Sheet;
import tilepeg.app.desktop.sound.Sound;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.Shell;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.input.Action;
import tilepeg.app.text.Language;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** The controller of the settings screen. */
public final class SettingsScreen extends Screen {
    private static final Action LANGUAGE = Action.of("language", "Ctrl+G");

    private static final Action BACK_UP = Action.of("back-up", "Ctrl+S");
    private static final Action RESTORE = Action.of("restore", "Ctrl+O");

    private final Shell shell;
    private final Consumer<Optional<Phrase>> reopen;
    private final FilePicker files;
    private final BackupsModel backups;
    private final SettingsModel model;
    private final List<DesktopGame<?, ?>> games;

    @FXML
    private Cells preview;

    /** A new language or library needs a new window, which may open with a notice. */
    public SettingsScreen(
            Shell shell,
            Consumer<Optional<Phrase>> reopen,
            LibraryAccess library,
            List<DesktopGame<?, ?>> games,
            FilePicker files) {
        super(WindowActions.SETTINGS.label(), "settings.fxml");
        this.games = games;
        this.shell = shell;
        this.reopen = reopen;
        this.files = files;
        backups = new BackupsModel(library, shell.notices()::show);
        model = new SettingsModel(shell.preferences());
        model.getSound().subscribe((old, now) -> shell.speaker().accept(Sound.FEEDBACK));
        offer(
                new BoundAction(LANGUAGE, Feather.GLOBE, this::offerLanguages),
                new BoundAction(BACK_UP, Feather.SAVE, this::backUp),
                new BoundAction(RESTORE, Feather.ROTATE_CCW, this::offerBackups));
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
        shell.sheet().open(Words.of(LANGUAGE.label()), list);
    }

    private Button choice(Optional<Language> language) {
        return Sheet.option(
                "language-" + language.map(Language::code).orElse("system"),
                language.map(Language::ownName).orElse(Words.of("settings.language.system")),
                language.equals(model.language()),
                () -> {
                    model.chooseLanguage(language);
                    reopen.accept(Optional.empty());
                });
    }

    @FXML
    private void backUp() {
        backups.suggestName(name -> files.toSave(FilePicker.Kind.BACKUP, name).ifPresent(backups::backUp));
    }

    @FXML
    private void offerBackups() {
        backups.list(offers -> {
            VBox list = Nodes.styled(
                    new VBox(
                            Nodes.paragraph(Words.of("restore.note")),
                            Sheet.option(
                                    "restore-file",
                                    Words.of("restore.from-file"),
                                    true,
                                    () -> files.toOpen(FilePicker.Kind.BACKUP).ifPresent(this::restore))),
                    "stack");
            for (BackupsModel.Offer offer : offers) {
                list.getChildren()
                        .add(Sheet.option(
                                "restore-" + offers.indexOf(offer), offer.label(), false, () -> restore(offer.file())));
            }
            shell.sheet().open(Words.of(RESTORE.label()), list);
        });
    }

    private void restore(Path file) {
        shell.sheet().close();
        backups.restore(file, done -> reopen.accept(Optional.of(done)));
    }
}
