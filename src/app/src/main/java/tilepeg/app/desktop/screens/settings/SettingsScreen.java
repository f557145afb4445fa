package tilepeg.app.desktop.screens.settings;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Live;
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

    @FXML
    private Cells fields;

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
        shell.preferences().sound().subscribe((old, now) -> shell.speaker().accept(Sound.FEEDBACK));
        offer(
                new BoundAction(LANGUAGE, Feather.GLOBE, this::offerLanguages),
                new BoundAction(BACK_UP, Feather.SAVE, this::backUp),
                new BoundAction(RESTORE, Feather.ROTATE_CCW, this::offerBackups));
        expose("choices", model.choices());
        expose("sound", shell.preferences().sound());
        expose("waits", shell.preferences().waits());
        expose("clock", shell.preferences().clock());
        expose("quitNote", Live.following(model.quitNote()));
    }

    @FXML
    private void initialize() {
        games.forEach(game -> preview.getChildren().add(game.samplePicture()));
    }

    @Override
    protected void focus() {
        focusFirstIn(fields);
    }

    @FXML
    private void offerLanguages() {
        List<Sheet.Option> options = new ArrayList<>(List.of(choice(Optional.empty())));
        Language.all().forEach(language -> options.add(choice(Optional.of(language))));
        shell.sheet().offer(LANGUAGE.label(), Optional.empty(), options);
    }

    private Sheet.Option choice(Optional<Language> language) {
        return new Sheet.Option(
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
        backups.list(listed -> {
            List<Sheet.Option> options = new ArrayList<>(List.of(new Sheet.Option(
                    "restore-file",
                    Words.of("restore.from-file"),
                    true,
                    () -> files.toOpen(FilePicker.Kind.BACKUP).ifPresent(this::restore))));
            listed.forEach(offer -> options.add(new Sheet.Option(
                    "restore-" + listed.indexOf(offer), offer.label(), false, () -> restore(offer.file()))));
            shell.sheet().offer(RESTORE.label(), Optional.of(Phrase.of("restore.note")), options);
        });
    }

    private void restore(Path file) {
        backups.restore(file, done -> reopen.accept(Optional.of(done)));
    }
}
