package tilepeg.app.desktop.window;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Lazy;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.input.HeldKeys;
import tilepeg.app.desktop.input.Keys;
import tilepeg.app.desktop.input.NodeTree;
import tilepeg.app.desktop.input.Repeats;
import tilepeg.app.desktop.sheets.MenuList;
import tilepeg.app.desktop.sheets.Sheet;
import tilepeg.app.desktop.sheets.ShortcutList;
import tilepeg.app.desktop.sound.Sound;
import tilepeg.app.desktop.sound.Speaker;
import tilepeg.app.desktop.theme.Appearance;
import tilepeg.app.desktop.theme.Fonts;
import tilepeg.app.desktop.theme.PreferencesModel;
import tilepeg.app.desktop.theme.StyleKeeper;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.input.Action;
import tilepeg.app.input.Key;
import tilepeg.app.input.KeyPlaces;
import tilepeg.app.session.Question;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** The window, and the controller of its frame: the places, the sheet, the notices and the questions. */
public final class MainWindow {

    private final Stage stage;
    private final PreferencesModel preferences;
    private final Appearance theme;
    private final Navigator navigator = new Navigator(this::display);
    private final Prompt prompt = new Prompt(this::followPrompt);
    private final Map<String, BoundAction> places = new LinkedHashMap<>();
    private final BoundAction menu = new BoundAction(WindowActions.MENU, Feather.MORE_VERTICAL, this::openMenu);
    private final BoundAction shortcuts =
            new BoundAction(WindowActions.SHORTCUTS, Feather.COMMAND, this::openShortcuts);
    private final BoundAction fullScreen =
            new BoundAction(WindowActions.FULL_SCREEN, Feather.MAXIMIZE, this::switchFullScreen);
    private final BoundAction back = new BoundAction(WindowActions.BACK, Feather.CHEVRON_LEFT, navigator::back)
            .onlyWhen(navigator.awayFromHome());
    private final BoundAction home = new BoundAction(WindowActions.HOME, Feather.HOME, navigator::goHome);
    private final List<BoundAction> games = new ArrayList<>();
    private final Screen.Frame frame = new Screen.Frame(back, menu);
    private final Lazy<Sheet> sheet;
    private final Lazy<Speaker> speaker = new Lazy<>(Speaker::new);
    private final Lazy<Node> bar = new Lazy<>(() -> Places.bar(allPlaces(), menu, navigator.place()));
    private final StyleKeeper styleSheets = new StyleKeeper();
    private final KeyRouter keys;
    private final Repeats repeats = new Repeats();
    private final KeyPlaces keyPlaces = new KeyPlaces();
    private final Notices notices;
    private final Shell shell;
    private @Nullable QuestionAlert alert;
    private Optional<Opening.Settings> reopening = Optional.empty();

    @FXML
    private BorderPane page;

    @FXML
    private Region blocker;

    public MainWindow(Stage stage, PreferencesModel preferences, LibraryAccess library) {
        this.stage = stage;
        this.preferences = preferences;
        StackPane layers = Fxml.load(this, "window.fxml", Map.of(), StackPane.class);
        sheet = new Lazy<>(() -> {
            Sheet made = new Sheet(page, () -> navigator.screen().focus());
            layers.getChildren().add(layers.getChildren().indexOf(blocker), made);
            return made;
        });
        layers.getChildren().add(styleSheets);
        notices = new Notices(layers);
        shell = new Shell(navigator, sheet, notices, preferences, this::play, Collections.unmodifiableMap(places));
        Scene scene = new Scene(new ZoomPane(layers));
        library.onIdle(new HeldKeys(scene, library::isAwaiting)::release);
        keys = new KeyRouter(scene, navigator, prompt, sheet, this::shortcutActions, () -> quit().action());
        Keys.listen(scene, keys, repeats, keyPlaces);
        stage.focusedProperty().subscribe(keyPlaces::forget);
        scene.focusOwnerProperty().subscribe((old, now) -> Platform.runLater(keys::takeStrayFocusBack));
        library.onReturn(() -> {
            notices.endTrouble();
            navigator.refresh();
        });
        Stream.of(page.disableProperty(), stage.iconifiedProperty())
                .forEach(cover -> cover.subscribe(() -> navigator.setCovered(page.isDisable() || stage.isIconified())));
        stage.setScene(scene);
        stage.setTitle(Words.of("app.title"));
        // Esc has other uses.
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setFullScreenExitHint("");
        theme = new Appearance(preferences, library.threads());
        theme.dress(stage);
        stage.setOnCloseRequest(event -> {
            event.consume();
            prompt.askQuit(Key.CLOSE);
        });
    }

    /** What the screens are given of the window. */
    public Shell shell() {
        return shell;
    }

    private void play(Sound sound) {
        if (preferences.sound().getValue()) {
            speaker.get().accept(sound);
        }
    }

    /** Adds a game to the rail. */
    public void addGame(BoundAction enter) {
        games.add(enter);
    }

    /** Adds a place. Its screen is made when it is first needed. */
    public void addPlace(Action action, Ikon icon, Supplier<Screen> maker) {
        Lazy<Screen> place = new Lazy<>(() -> maker.get().asPlace(action));
        addPlace(new BoundAction(action, icon, () -> navigator.open(place.get())));
    }

    /** Adds a place that has several screens, and chooses among them itself. */
    public void addPlace(BoundAction enter) {
        places.put(enter.id(), enter);
    }

    /** Hears of the files that are dropped on the window, unless a question is open. */
    public void onFilesDropped(Consumer<List<Path>> listener) {
        stage.getScene().setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() && prompt.question().isEmpty()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        stage.getScene().setOnDragDropped(event -> {
            sheet.ifMade().ifPresent(Sheet::close);
            listener.accept(
                    event.getDragboard().getFiles().stream().map(File::toPath).toList());
            event.setDropCompleted(true);
        });
    }

    /** Opens the window where it was last. It must have a screen, and the preferences must be loaded. */
    public void show() {
        page.setLeft(Places.rail(allPlaces(), navigator.place()));
        Fonts.load();
        Placement.place(stage, preferences);
        // Chooses the layout now. Otherwise every node would be styled twice before the first frame.
        stage.getScene().getRoot().resize(stage.getWidth(), stage.getHeight());
        stage.show();
        // Decoded on another thread, and only now, since the first frame can do without it.
        Image icon = new Image(Fxml.resource(MainWindow.class, "icon.png").toExternalForm(), true);
        icon.progressProperty().subscribe(progress -> {
            if (progress.doubleValue() == 1) {
                stage.getIcons().add(icon);
            }
        });
    }

    /** Closes the window so that another takes its place, as a new language or library needs, and shows a notice there. */
    public void reopen(Optional<Phrase> notice) {
        reopening = Optional.of(new Opening.Settings(notice));
        close();
    }

    public Optional<Opening.Settings> reopening() {
        return reopening;
    }

    private void display(Screen screen) {
        notices.endRemark();
        if (page.getCenter() instanceof Parent leaving) {
            styleSheets.keepThoseOf(leaving);
        }
        screen.putInto(frame);
        page.setCenter(screen.view());
        page.setBottom(screen.isAboutAGame() ? null : bar.get());
        prompt.follow(screen.session());
    }

    private List<BoundAction> allPlaces() {
        return Stream.of(List.of(home), games, places.values())
                .flatMap(Collection::stream)
                .toList();
    }

    private List<BoundAction> windowActions() {
        List<BoundAction> actions = new ArrayList<>(allPlaces());
        notices.hideAction().ifPresent(actions::add);
        actions.addAll(List.of(fullScreen, shortcuts, back, menu, quit()));
        return actions;
    }

    private List<BoundAction> shortcutActions() {
        return Stream.concat(navigator.screen().shortcuts().stream(), windowActions().stream())
                .toList();
    }

    private BoundAction quit() {
        return new BoundAction(preferences.moveKeys().get().quit(), Feather.LOG_OUT, () -> prompt.askQuit(Key.CLICK));
    }

    private void switchFullScreen() {
        stage.setFullScreen(!stage.isFullScreen());
    }

    private void close() {
        notices.endRemark();
        navigator.screen().hidden();
        stage.hide();
    }

    /** It leaves out whatever has a button in view, and in a game the places, which lie behind Back. */
    private void openMenu() {
        // Covering the page stops autoplay, which changes what the menu offers.
        page.setDisable(true);
        Screen screen = navigator.screen();
        List<BoundAction> general =
                new ArrayList<>(screen.isAboutAGame() ? List.of(shell.place(WindowActions.SETTINGS)) : places.values());
        general.addAll(screen.isAboutAGame() ? List.of(shortcuts, quit()) : List.of(fullScreen, shortcuts, quit()));
        Set<String> inView = NodeTree.shownIn(page)
                .filter(ActionButton.class::isInstance)
                .map(Node::getId)
                .collect(Collectors.toSet());
        sheet.get()
                .open(
                        menu.label(),
                        new MenuList(
                                List.of(screen.menu(), general),
                                action -> !inView.contains(action.id()),
                                sheet.get()::close));
    }

    private void openShortcuts() {
        Screen screen = navigator.screen();
        sheet.get().open(shortcuts.label(), new ShortcutList(screen.keyNotes(), screen.shortcuts(), windowActions()));
    }

    private void followPrompt() {
        Optional<Question> question = prompt.question();
        if (alert != null && question.filter(alert::asks).isEmpty()) {
            alert.dismiss();
            alert = null;
        }
        if (alert == null && question.isPresent()) {
            sheet.ifMade().ifPresent(Sheet::close);
            alert = new QuestionAlert(
                    stage,
                    theme,
                    prompt,
                    question.get(),
                    alertScene -> Keys.listen(alertScene, keys, repeats, keyPlaces));
        }
        blocker.setVisible(question.isPresent());
        if (prompt.hasQuit()) {
            close();
        } else if (question.isEmpty()) {
            stage.requestFocus();
        }
    }
}
