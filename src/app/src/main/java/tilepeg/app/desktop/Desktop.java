package tilepeg.app.desktop;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Lazy;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.games.LearningModel;
import tilepeg.app.desktop.games.mastermind.MastermindGame;
import tilepeg.app.desktop.games.twenty48.Twenty48Game;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.input.FilePicker;
import tilepeg.app.desktop.screens.analysis.AnalysisPlace;
import tilepeg.app.desktop.screens.home.HomeScreen;
import tilepeg.app.desktop.screens.learn.BackgroundReviewModel;
import tilepeg.app.desktop.screens.learn.LearnScreen;
import tilepeg.app.desktop.screens.library.LibraryScreen;
import tilepeg.app.desktop.screens.progress.ProgressScreen;
import tilepeg.app.desktop.screens.settings.SettingsScreen;
import tilepeg.app.desktop.screens.today.StreakModel;
import tilepeg.app.desktop.screens.today.TodayScreen;
import tilepeg.app.desktop.theme.Appearance;
import tilepeg.app.desktop.theme.PreferencesModel;
import tilepeg.app.desktop.window.MainWindow;
import tilepeg.app.desktop.window.Navigator;
import tilepeg.app.desktop.window.Opening;
import tilepeg.app.desktop.window.Shell;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.desktop.work.DayWatch;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.desktop.work.Threads;
import tilepeg.app.library.SavedSessions;
import tilepeg.app.text.Language;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** Puts the games and the screens into a window. */
public final class Desktop {
    static final List<DesktopGame.Maker> GAMES = List.of(Twenty48Game::new, MastermindGame::new);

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
                    FilePicker.of(stage),
                    GAMES);
            stage.setOnHidden(event -> reopening.complete(window.reopening()));
            stage.setOnShown(event -> Thread.setDefaultUncaughtExceptionHandler(reportingTo(window, log)));
        });
        return reopening.join();
    }

    /** The games are saved as they are played, so after a failure the window can stay open. */
    static Thread.UncaughtExceptionHandler reportingTo(MainWindow window, Function<Throwable, Phrase> log) {
        return (thread, failure) -> {
            Phrase notice = log.apply(failure);
            Platform.runLater(() -> window.shell().notices().show(notice));
        };
    }

    /** The window appears once the settings and the first game have been fetched. */
    static MainWindow show(
            Stage stage, LibraryAccess library, Opening first, FilePicker files, List<DesktopGame.Maker> makers) {
        PreferencesModel preferences = new PreferencesModel(library);
        // Asked for first, so that they are fetched while the window is built.
        preferences.load();
        if (first instanceof Opening.Play play) {
            GameModel.openEarly(library, play.game());
        }
        Appearance.install();
        MainWindow window = new MainWindow(stage, preferences, library);
        Shell shell = window.shell();
        AnalysisPlace analysis = new AnalysisPlace(shell);
        List<DesktopGame<?, ?>> games = makers.stream()
                .<DesktopGame<?, ?>>map(maker -> maker.make(shell, library, analysis))
                .toList();
        games.forEach(game -> window.addGame(game.asPlace(games.indexOf(game) + 1)));

        BackgroundReviewModel reviews = new BackgroundReviewModel(DesktopGame.learning(games), library.threads());
        StreakModel streak = new StreakModel(library, DesktopGame.models(games));
        Navigator navigator = shell.navigator();
        navigator.onSpareTime(reviews::setSpareTime);
        navigator.setHome(new Lazy<>(() -> new HomeScreen(shell, games, reviews, streak).asPlace(WindowActions.HOME)));
        window.addPlace(WindowActions.TODAY, Feather.CALENDAR, () -> new TodayScreen(shell, library, games, streak));
        window.addPlace(WindowActions.LEARN, Feather.BOOK_OPEN, () -> new LearnScreen(navigator, games, reviews));
        window.addPlace(new BoundAction(WindowActions.ANALYSE, Feather.SEARCH, () -> openUsual(analysis, games)));
        Lazy<LibraryScreen> stored = new Lazy<>(() -> new LibraryScreen(shell, library, games, files));
        window.addPlace(WindowActions.LIBRARY, Feather.ARCHIVE, stored::get);
        window.onFilesDropped(dropped -> {
            shell.place(WindowActions.LIBRARY).effect().run();
            // The list loads first, since it would write over what the import says.
            library.afterFetches(() -> stored.get().importFrom(dropped));
        });
        window.addPlace(
                WindowActions.PROGRESS, Feather.TRENDING_UP, () -> new ProgressScreen(shell, library, games, reviews));
        window.addPlace(
                WindowActions.SETTINGS,
                Feather.SETTINGS,
                () -> new SettingsScreen(shell, window::reopen, library, games, files));
        library.afterFetches(() -> {
            showFirst(first, shell, games, analysis);
            window.show();
            library.onNotice(shell.notices()::show);
            DayWatch days = new DayWatch(library, navigator::refresh);
            stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> {
                days.stop();
                reviews.setSpareTime(false);
            });
        });
        return window;
    }

    private static void showFirst(Opening first, Shell shell, List<DesktopGame<?, ?>> games, AnalysisPlace analysis) {
        if (first instanceof Opening.Play play) {
            games.stream()
                    .filter(game -> game.model().definition().equals(play.game()))
                    .forEach(DesktopGame::show);
        } else if (first instanceof Opening.Analyse analyse) {
            analyse.game().ifPresentOrElse(game -> analysis.open(game, analyse.written()), () -> {
                // The window needs a screen while the library is asked which board to open.
                shell.navigator().goHome();
                openUsual(analysis, games);
            });
        } else {
            shell.navigator().goHome();
        }
        if (first instanceof Opening.Settings settings) {
            settings.notice().ifPresent(shell.notices()::show);
            shell.place(WindowActions.SETTINGS).effect().run();
        }
    }

    private static void openUsual(AnalysisPlace analysis, List<DesktopGame<?, ?>> games) {
        analysis.usualGame()
                .ifPresentOrElse(
                        analysis::open, () -> LearningModel.latest(DesktopGame.learning(games), analysis::open));
    }
}
