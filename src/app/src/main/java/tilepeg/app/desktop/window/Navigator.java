package tilepeg.app.desktop.window;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import tilepeg.app.session.definition.GameDefinition;

/** Which screen is in view, and where Back leads. */
public final class Navigator {
    /** The screens that Back leads through, the one in view first. Home is not among them. */
    private final Deque<Screen> trail = new ArrayDeque<>();

    private final BooleanProperty awayFromHome = new SimpleBooleanProperty();
    private final StringProperty place = new SimpleStringProperty("");
    private final Consumer<Screen> display;

    /** The screens that have heard of the latest game. Each hears once, so that the player's own choice there stands. */
    private final Set<Screen> told = new HashSet<>();

    private Optional<GameDefinition<?, ?>> latestGame = Optional.empty();
    private Consumer<Boolean> spareTime = spare -> {};
    private @Nullable Supplier<Screen> home;
    private @Nullable Screen screen;
    private boolean covered;

    Navigator(Consumer<Screen> display) {
        this.display = display;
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
        push(next);
    }

    /** The same, even if Back already leads through that screen. */
    public void push(Screen next) {

        trail.push(next);
        show(next);
    }

    /** Shows a screen in the place of the one in view. */
    public void replace(Screen next) {
        trail.poll();
        push(next);
    }

    public void back() {
        trail.poll();
        if (trail.isEmpty()) {
            goHome();
        } else {
            show(trail.element());
        }
    }

    /** Has the screen in view fetch again what it shows. */
    public void refresh() {
        screen().refresh();
    }

    /** Hears before each screen is shown whether it is about no game, and so leaves the coach time to spare. */
    public void onSpareTime(Consumer<Boolean> listener) {
        spareTime = listener;
    }

    public Screen screen() {
        return Objects.requireNonNull(screen);
    }

    /** The game that was last in view. */
    public Optional<GameDefinition<?, ?>> latestGame() {
        return latestGame;
    }

    ObservableValue<Boolean> awayFromHome() {
        return awayFromHome;
    }

    /** The id of the place that the screen in view is, or was reached from. */
    ObservableValue<String> place() {
        return place;
    }

    /** Says whether a sheet lies over the screen, or the window is minimised. */
    void setCovered(boolean hidden) {
        covered = hidden;
        Optional.ofNullable(screen).flatMap(Screen::session).ifPresent(session -> session.setInView(!hidden));
    }

    private void show(Screen next) {
        if (screen != null) {
            screen.hidden();
            screen.session().ifPresent(session -> session.setInView(false));
        }
        screen = next;
        if (next.isAboutAGame()) {
            latestGame = next.game().or(() -> latestGame);
            told.clear();
        } else if (told.add(next)) {
            latestGame.ifPresent(next::cameFrom);
        }
        awayFromHome.set(!trail.isEmpty());
        place.set(trail.stream()
                .flatMap(earlier -> earlier.place().stream())
                .findFirst()
                .orElse(WindowActions.HOME.id()));
        spareTime.accept(!next.isAboutAGame());
        // First, so that what it fetches is on its way while its view is loaded.
        next.shown();
        next.session().ifPresent(session -> session.setInView(!covered));
        display.accept(next);
        next.focus();
    }
}
