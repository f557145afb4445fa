package tilepeg.app.desktop.screens.analysis;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tilepeg.app.desktop.controls.Lazy;
import tilepeg.app.desktop.sheets.Sheet;
import tilepeg.app.desktop.window.Shell;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Words;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Readings;

/** The games' analysis boards. Each is kept in the settings. */
public final class AnalysisPlace {
    private static final String SETTING = "analysis";
    private static final int MOST_READINGS = 12;
    private static final int SURE_SIZE = 15;
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    private final Shell shell;
    private final Map<GameDefinition<?, ?>, Lazy<AnalysisScreen>> screens = new LinkedHashMap<>();

    public AnalysisPlace(Shell shell) {
        this.shell = shell;
    }

    public void add(GameDefinition<?, ?> game, Supplier<AnalysisScreen> maker) {
        screens.put(game, new Lazy<>(() -> restored(maker.get(), game)));
    }

    /** The game that was last in view, or else that of the board that was used last. */
    public Optional<GameDefinition<?, ?>> usualGame() {
        Optional<String> used = shell.preferences().text(SETTING);
        return shell.navigator()
                .latestGame()
                .or(() -> games().stream()
                        .filter(game -> used.equals(Optional.of(game.name())))
                        .findAny());
    }

    /** Opens a game's board as it was left, or the first board if that game has none. */
    public void open(GameDefinition<?, ?> game) {
        open(screens.containsKey(game) ? game : games().get(0), Optional.empty());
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

    /** The text goes to the board of the game that finds the most in it, since a few numbers of any text may pass for either. */
    void paste(GameDefinition<?, ?> inView, String text) {
        Map<GameDefinition<?, ?>, Readings<Analysis.Reading>> found = new LinkedHashMap<>();
        List<Phrase> refusals = new ArrayList<>();
        for (GameDefinition<?, ?> game :
                Stream.concat(Stream.of(inView), games().stream()).distinct().toList()) {
            try {
                if (text.isBlank()) {
                    throw new BadInputException("file.empty");
                }
                found.put(game, screenOf(game).analysis().read(text));
            } catch (BadInputException cause) {
                refusals.add(cause.reason());
            }
        }
        // Where the board in view refuses, it is the likelier that the player mistyped than that a scrap of the text is
        // the other game's.
        long numbers = NUMBER.matcher(text).results().count();
        found.entrySet().stream()
                .filter(game -> refusals.isEmpty()
                        || game.getKey().equals(inView)
                        || game.getValue().all().get(0).size() >= Math.min(numbers / 2, SURE_SIZE))
                .max(Comparator.comparingInt(
                        game -> game.getValue().all().get(0).size()))
                .ifPresentOrElse(
                        game -> offer(game.getValue(), () -> {
                            if (!game.getKey().equals(inView)) {
                                switchTo(game.getKey());
                            }
                        }),
                        () -> screenOf(inView).analysis().refuse(refusals.get(0)));
    }

    private void offer(Readings<Analysis.Reading> found, Runnable showBoard) {
        List<Sheet.Option> options = found.all().stream()
                .limit(MOST_READINGS)
                .map(reading ->
                        new Sheet.Option("reading-" + found.all().indexOf(reading), reading.shown(), false, () -> {
                            showBoard.run();
                            reading.take().run();
                        }))
                .toList();
        if (found.doubt().isEmpty()) {
            options.get(0).chosen().run();
        } else {
            sheet().offer(
                            Phrase.of("analysis.which"),
                            Optional.of(Phrase.of(options.size() > 1 ? "analysis.which.note" : "analysis.powers.note")),
                            options);
        }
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
