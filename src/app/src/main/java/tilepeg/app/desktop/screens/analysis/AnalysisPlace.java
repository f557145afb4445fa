package tilepeg.app.desktop.screens.analysis;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tilepeg.app.desktop.controls.Lazy;
import tilepeg.app.desktop.sheets.Sheet;
import tilepeg.app.desktop.window.Shell;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Words;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Phrase;

/** The games' analysis boards. Each is kept in the settings, and the one that was used last is the one to open. */
public final class AnalysisPlace {
    private static final String SETTING = "analysis";

    private final Shell shell;
    private final Map<GameDefinition<?, ?>, Lazy<AnalysisScreen>> screens = new LinkedHashMap<>();

    public AnalysisPlace(Shell shell) {
        this.shell = shell;
    }

    public void add(GameDefinition<?, ?> game, Supplier<AnalysisScreen> maker) {
        screens.put(game, new Lazy<>(() -> restored(maker.get(), game)));
    }

    public void open() {
        Optional<String> last = shell.preferences().text(SETTING);
        open(
                screens.keySet().stream()
                        .filter(game -> last.equals(Optional.of(game.name())))
                        .findAny()
                        .orElse(games().get(0)),
                Optional.empty());
    }

    /** Opens a game's board: on a position that its definition wrote down, or else as it was left. */
    public void open(GameDefinition<?, ?> game, Optional<String> written) {
        AnalysisScreen screen = choose(game);
        written.ifPresentOrElse(
                position -> {
                    screen.analysis().load(position);
                    shell.navigator().push(screen);
                },
                () -> shell.navigator().open(screen));
    }

    Sheet sheet() {
        return shell.sheet();
    }

    List<GameDefinition<?, ?>> games() {
        return List.copyOf(screens.keySet());
    }

    /** Back still leads to where the player came from. */
    void switchTo(GameDefinition<?, ?> game) {
        shell.navigator().replace(choose(game));
    }

    /** A position of another game than the one in view goes to that game's board. */
    void paste(GameDefinition<?, ?> inView, String text) {
        GameDefinition<?, ?> game = Stream.concat(Stream.of(inView), games().stream())
                .filter(candidate -> screenOf(candidate).analysis().finds(text))
                .findFirst()
                .orElse(inView);
        if (!game.equals(inView)) {
            switchTo(game);
        }
        screenOf(game).analysis().paste(text);
    }

    void offerEarlier(GameDefinition<?, ?> game) {
        List<EarlierAnalyses.Kept> all = earlier(game).latestFirst();
        sheet().offer(
                        Phrase.of("action.earlier-analyses"),
                        Optional.of(Phrase.of(all.isEmpty() ? "analysis.earlier.none" : "analysis.earlier.note")),
                        all.stream()
                                .map(kept -> new Sheet.Option(
                                        "earlier-" + all.indexOf(kept),
                                        Words.of(game.phrase(
                                                "analysis.earlier", Words.minute(kept.replaced()), kept.length())),
                                        false,
                                        () -> load(screenOf(game), kept.written())))
                                .toList());
    }

    private EarlierAnalyses earlier(GameDefinition<?, ?> game) {
        return new EarlierAnalyses(shell.preferences(), setting(game));
    }

    private static String setting(GameDefinition<?, ?> game) {
        return SETTING + "-" + game.name();
    }

    private void load(AnalysisScreen screen, String stored) {
        try {
            screen.analysis().load(stored);
        } catch (BadInputException cause) {
            shell.notices().show(Phrase.of("analysis.lost", cause.reason()));
        }
    }

    private AnalysisScreen choose(GameDefinition<?, ?> game) {
        shell.preferences().put(SETTING, game.name());
        return screenOf(game);
    }

    private AnalysisScreen screenOf(GameDefinition<?, ?> game) {
        return Objects.requireNonNull(screens.get(game)).get();
    }

    private AnalysisScreen restored(AnalysisScreen screen, GameDefinition<?, ?> game) {
        String setting = setting(game);
        shell.preferences().text(setting).ifPresent(stored -> load(screen, stored));
        screen.analysis().written.subscribe((old, now) -> shell.preferences().put(setting, now));
        screen.analysis().keeper = (written, length) -> earlier(game).keep(written, length, Instant.now());
        screen.asPlace(WindowActions.ANALYSE);
        return screen;
    }
}
