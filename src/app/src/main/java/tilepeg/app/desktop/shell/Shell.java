package tilepeg.app.desktop.shell;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.play.Key;
import tilepeg.app.play.Prompt;
import tilepeg.app.play.Question;
import tilepeg.app.storage.Settings;

/** The window. It shows one screen at a time, and decides where each key goes. */
public final class Shell {

    private final Stage stage;
    private final Preferences preferences;
    private final Theme theme;
    private final Motion motion;
    private final List<Action> places = new ArrayList<>();
    private final Sheet sheet;
    private final Prompt silentPrompt = new Prompt((key, effect) -> {}, question -> {});
    private final BooleanProperty awayFromHome = new SimpleBooleanProperty();
    private final Action menu = new Action("Menu", Feather.MENU, "Ctrl+M", this::openMenu);
    private final Action shortcuts = new Action("Shortcuts", Feather.COMMAND, "Ctrl+/", this::openShortcuts);
    private final Action quit = new Action("Quit", Feather.LOG_OUT, "Q", () -> askQuit(Key.CLICK));
    private final Action back = new Action("Back", Feather.CHEVRON_LEFT, "Ctrl+B", this::back).onlyWhen(awayFromHome);
    private final Lazy<NoticeBar> notices;

    /** The screens that Back leads through, the one in view first. Home is not among them. */
    private final Deque<Screen> trail = new ArrayDeque<>();

    private @Nullable Supplier<Screen> home;
    private @Nullable Screen screen;
    private @Nullable QuestionAlert alert;

    @FXML
    private BorderPane page;

    @FXML
    private Label title;

    @FXML
    private Button backButton;

    @FXML
    private Button menuButton;

    @FXML
    private Region blocker;

    public Shell(Stage stage, Settings settings) {
        this.stage = stage;
        StackPane layers = Fxml.load(this, "shell.fxml", StackPane.class);
        sheet = new Sheet(page, () -> screen().focus());
        layers.getChildren().add(1, sheet);
        notices = new Lazy<>(() -> new NoticeBar(layers, page));
        back.attach(backButton);
        backButton.setText(back.shortcutText());
        backButton.visibleProperty().bind(awayFromHome);
        menu.attach(menuButton);
        menuButton.setText(menu.shortcutText());

        Scene scene = new Scene(new ZoomPane(layers));

        Keys.listen(scene, this::press);
        stage.setScene(scene);
        stage.setTitle("Tilepeg");
        stage.getIcons().add(new Image(Fxml.resource(Shell.class, "icon.png").toExternalForm()));
        // Last, because the settings wait for the library, which is opening on another thread.
        preferences = new Preferences(settings);
        motion = new Motion(preferences);
        theme = new Theme(preferences);
        theme.dress(stage);
        Placement.place(stage, settings);
        stage.setOnCloseRequest(event -> {
            event.consume();
            askQuit(Key.CLOSE);
        });
    }

    public Motion motion() {
        return motion;
    }

    public Preferences preferences() {
        return preferences;
    }

    /** Adds a screen that can be reached from everywhere. It is made when it is first opened. */
    public void addPlace(String name, Ikon icon, String shortcut, Supplier<Screen> maker) {
        Lazy<Screen> place = new Lazy<>(maker);
        places.add(new Action(name, icon, shortcut, () -> open(place.get())));
    }

    public List<Action> places() {
        return List.copyOf(places);
    }

    public Sheet sheet() {
        return sheet;
    }

    public NoticeBar notices() {
        return notices.get();
    }

    public void setHome(Supplier<Screen> homeScreen) {
        home = homeScreen;
    }

    public void goHome() {
        trail.clear();
        show(Objects.requireNonNull(home).get());
    }

    /** Shows a screen from which Back leads home. */
    public void openFromHome(Screen next) {
        trail.clear();
        open(next);
    }

    /** Shows a screen from which Back leads to the present one. */
    public void open(Screen next) {
        while (trail.contains(next)) {
            trail.pop();
        }
        trail.push(next);
        show(next);
    }

    public void back() {
        trail.poll();
        if (trail.isEmpty()) {
            goHome();
        } else {
            show(trail.element());
        }
    }

    private void show(Screen next) {
        if (screen != null) {
            screen.hidden();
        }
        screen = next;
        awayFromHome.set(!trail.isEmpty());
        title.setText(next.title());
        page.setCenter(next.view());
        prompt().onChange(this::followPrompt);
        next.shown();
        next.focus();
    }

    private Screen screen() {
        return Objects.requireNonNull(screen);
    }

    private Prompt prompt() {
        return screen().prompt().orElse(silentPrompt);
    }

    private void askQuit(Key key) {
        prompt().ask(key, Question.QUIT);
    }

    private List<Action> actions() {
        List<Action> actions = new ArrayList<>(screen().actions());
        notices.ifMade()
                .filter(NoticeBar::isShowing)
                .ifPresent(bar -> actions.add(new Action("Hide the notice", Feather.X, "Ctrl+D", bar::hide)));
        actions.addAll(places);
        actions.add(shortcuts);
        actions.add(back);
        actions.add(quit);
        return actions;
    }

    private void openMenu() {
        sheet.open("Menu", new MenuList(actions(), sheet::close));
    }

    private void openShortcuts() {
        sheet.open(
                "Shortcuts",
                new ShortcutList(
                        screen().keyNotes(),
                        Stream.concat(actions().stream(), Stream.of(menu)).toList()));
    }

    /** True if the key was used, and so must not reach a control. */
    private boolean press(Key key) {
        if (prompt().hasQuit()) {
            return true;
        }
        if (prompt().isOpen()) {
            prompt().reply(key);
            return true;
        }
        Optional<Action> action = Stream.concat(actions().stream(), Stream.of(menu))
                .filter(candidate ->
                        candidate.shortcut().equals(key) && candidate.enabled().get())
                .findFirst();
        if (sheet.isVisible() && (key.equals(Key.ENTER) || key.equals(menu.shortcut()) || action.isEmpty())) {
            screen().keyPassed(key);
            return pressInSheet(key);
        }
        sheet.close();
        if (screen().press(key)) {
            return true;
        }
        if (action.isPresent()) {
            screen().keyRan(key, action.get());
            action.get().effect().run();
            return true;
        }
        screen().keyPassed(key);
        if (key.equals(Key.ESC) && screen().leavesOnEsc() && awayFromHome.get()) {
            back();
            return true;
        }
        return key.equals(Key.ENTER) && Focus.fire(stage.getScene());
    }

    private boolean pressInSheet(Key key) {
        if (key.equals(Key.ESC) || key.equals(menu.shortcut())) {
            sheet.close();
            return true;
        }
        if (key.equals(Key.ENTER) && !Focus.fire(stage.getScene())) {
            sheet.confirm();
        }
        return key.equals(Key.ENTER);
    }

    private void followPrompt() {
        Optional<Question> question = prompt().question();
        if (alert != null && question.filter(alert::asks).isEmpty()) {
            alert.dismiss();
            alert = null;
        }
        if (alert == null && question.isPresent()) {
            sheet.close();
            alert = new QuestionAlert(stage, theme, prompt(), question.get(), this::press);
        }
        blocker.setVisible(question.isPresent());
        if (prompt().hasQuit()) {
            screen().hidden();
            stage.hide();
        } else if (question.isEmpty()) {
            stage.requestFocus();
        }
    }
}
