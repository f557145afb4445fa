package tilepeg.app.desktop;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Lazy;
import tilepeg.app.desktop.games.mastermind.MastermindGame;
import tilepeg.app.desktop.games.twenty48.Twenty48Game;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.input.FilePicker;
import tilepeg.app.desktop.screens.DesktopGame;
import tilepeg.app.desktop.screens.HomeworkModel;
import tilepeg.app.desktop.screens.StreakModel;
import tilepeg.app.desktop.screens.analysis.AnalysisPlace;
import tilepeg.app.desktop.screens.home.HomeScreen;
import tilepeg.app.desktop.screens.library.LibraryScreen;
import tilepeg.app.desktop.screens.settings.SettingsScreen;
import tilepeg.app.desktop.screens.statistics.StatisticsScreen;
import tilepeg.app.desktop.screens.today.TodayScreen;
import tilepeg.app.desktop.screens.train.TrainScreen;
import tilepeg.app.desktop.theme.PreferencesModel;
import tilepeg.app.desktop.theme.Theme;
import tilepeg.app.desktop.window.MainWindow;
import tilepeg.app.desktop.window.Opening;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.desktop.work.Threads;
import tilepeg.app.library.SavedSessions;
import tilepeg.app.text.Language;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** Puts the games and the screens into a window. */
public final class Desktop {
    private Desktop() {}

    /**
     * Opens the window, and returns once it has closed: with what another is to open on, if one is to take its place. The language is asked for
     * while JavaFX starts. The log is given each unforeseen failure, and returns what to tell the player.
     */
    public static Optional<Opening.Settings> open(
            SavedSessions sessions, Opening first, Supplier<Language> language, Function<Throwable, Phrase> log) {
        CompletableFuture<Optional<Opening.Settings>> reopening = new CompletableFuture<>();
        // Until there is a window to say so in, a failure ends the program.
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> reopening.completeExceptionally(failure));
        Toolkit.await();
        Words.use(language.get());
        Platform.runLater(() -> {
            Stage stage = new Stage();
            MainWindow window = show(
                    stage,
                    new LibraryAccess(sessions, Threads.behind(Platform::runLater)),
                    first,
                    FilePicker.of(stage));
            stage.setOnHidden(event -> reopening.complete(window.reopening()));
            stage.setOnShown(event -> Thread.setDefaultUncaughtExceptionHandler(reportingTo(window, log)));
        });
        return reopening.join();
    }

    /** The games are saved as they are played, so after a failure the window can stay open. */
    static Thread.UncaughtExceptionHandler reportingTo(MainWindow window, Function<Throwable, Phrase> log) {
        return (thread, failure) -> {
            Phrase notice = log.apply(failure);
            Platform.runLater(() -> window.showNotice(notice, false));
        };
    }

    /** The window appears once the settings and the first game have been fetched. */
    static MainWindow show(Stage stage, LibraryAccess library, Opening first, FilePicker files) {
        PreferencesModel preferences = new PreferencesModel(library);
        // Asked for first, so that they are fetched while the window is built.
        preferences.load();
        if (first instanceof Opening.Play play) {
            library.open(play.game(), () -> {});
        }

        Theme.install();
        MainWindow window = new MainWindow(stage, preferences, library);
        AnalysisPlace analysis = new AnalysisPlace(window);
        List<DesktopGame<?, ?>> games =
                List.of(new Twenty48Game(window, library, analysis), new MastermindGame(window, library, analysis));
        for (int index = 0; index < games.size(); index++) {
            games.get(index).addToRail(index + 1);
        }
        HomeworkModel homework = new HomeworkModel(DesktopGame.training(games), library.threads());
        StreakModel streak = new StreakModel(library, DesktopGame.models(games));
        window.navigator().onSpareTime(homework::setSpareTime);
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> homework.setSpareTime(false));
        window.navigator()
                .setHome(new Lazy<>(() -> new HomeScreen(window, games, homework, streak).asPlace(WindowActions.HOME)));
        window.addSidePlace(WindowActions.TODAY, Feather.CALENDAR, () -> new TodayScreen(window, games, streak));
        window.addPlace(WindowActions.TRAIN, Feather.TARGET, () -> new TrainScreen(games, homework));
        window.addPlace(new BoundAction(WindowActions.ANALYSE, Feather.SEARCH, analysis::open));
        Lazy<LibraryScreen> stored = new Lazy<>(() -> new LibraryScreen(window, library, games, files));
        window.addPlace(WindowActions.LIBRARY, Feather.ARCHIVE, stored::get);
        window.onFilesDropped(dropped -> {
            window.navigator().open(stored.get().asPlace(WindowActions.LIBRARY));
            // The list loads first, since it would write over what the import says.
            library.afterFetches(() -> stored.get().importFrom(dropped));
        });
        window.addPlace(
                WindowActions.STATISTICS, Feather.TRENDING_UP, () -> new StatisticsScreen(library, games, homework));
        window.addPlace(
                WindowActions.SETTINGS, Feather.SETTINGS, () -> new SettingsScreen(window, library, games, files));
        library.afterFetches(() -> {
            if (first instanceof Opening.Play play) {
                games.stream()
                        .filter(game -> game.model().definition().equals(play.game()))
                        .forEach(DesktopGame::show);
            } else if (first instanceof Opening.Analyse analyse) {
                analyse.game().ifPresentOrElse(game -> analysis.open(game, analyse.written()), analysis::open);
            } else {
                window.navigator().goHome();
            }
            if (first instanceof Opening.Settings settings) {
                settings.notice().ifPresent(notice -> window.showNotice(notice, false));
                Objects.requireNonNull(window.places().get(WindowActions.SETTINGS.id()))
                        .effect()
                        .run();
            }
            window.show();
            library.onNotice(window::showNotice);
        });
        return window;
    }
}
