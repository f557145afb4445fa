package tilepeg.app.desktop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Dimension2D;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import tilepeg.app.cli.Run;
import tilepeg.app.desktop.input.Keys;
import tilepeg.app.desktop.motion.Pace;
import tilepeg.app.desktop.theme.PreferencesModel;
import tilepeg.app.games.mastermind.MastermindKeys;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Session;
import tilepeg.app.text.Language;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Twenty48;

/** The base of the tests that visit every screen, sheet and kind of message, by keyboard alone. */
abstract class Tour extends WindowTest {
    static final List<Dimension2D> SIZES = List.of(
            new Dimension2D(360, 640),
            new Dimension2D(414, 896),
            new Dimension2D(820, 1180),
            new Dimension2D(1280, 740),
            new Dimension2D(1920, 1080));

    private static final String MID_GAME = ". . 2 ./2 4 8 4/16 32 64 128/1024 1024 512 256";
    private static final String NO_WAY_TO_STAY = "1024 4 16 4/8 128 256 64/8 16 32 8/. . 2 2";
    private static final String OPEN_EDGE = ". . . 2/2 . . ./8 4 2 ./512 128 32 .";
    private static final String EVERY_TILE =
            "2 4 8 16 32/64 128 256 512 1024/2048 4096 8192 16384 32768/65536 131072 262144 . ./. . . . .";

    @TempDir
    private static Path played;

    /** @param isSteady whether nothing may have moved since the stop before */
    record Stop(String name, boolean isSteady) {}

    private Consumer<Stop> visitor;

    /** Reviews are the slowest part of a tour, so all tours share these. */
    @BeforeAll
    static void playAndReviewSomeGames() {
        for (int seed = 1; seed <= 6; seed++) {
            Run.fed("asdasdasasw".repeat(80), played, "2048", "--text", "--seed", Integer.toString(seed));
            Run.fed(
                    "1111\n1122\n1123\n".substring(seed % 3 * 5) + "2663\n",
                    played,
                    "mastermind",
                    "--text",
                    "--seed",
                    "7");
        }
        Run.in(played, "habits");
        Run.in(played, "hint", "2048", "2 . ./. . 2");
    }

    /** Tells the visitor of each stop. */
    void tour(Language language, PreferencesModel.Look look, Consumer<Stop> visit) throws IOException {
        Words.use(language);
        visitor = visit;
        openHome(look);
        stop("first home", "");
        stop("empty library", "+L");
        stop("empty statistics", "+T");
        dataFolder = Files.createTempDirectory(dataFolder, "played");
        Files.copy(played.resolve("library.db"), dataFolder.resolve("library.db"));
        openHome(look);
        tourOf2048();
        tourOfMastermind();
        tourOfAnalysis();
        // So that no review in the background changes what the screens show.
        Run.in(dataFolder, "habits");
        stop("home", "+DIGIT0");
        stop("library", "+L END");
        stop("replay", "ENTER END");
        stop("2048 review", "ESCAPE +E", ".verdict");
        stop("2048 example", "DOWN");
        steady("2048 moment", "END UP");
        steady("2048 end", "END");
        stop("stages", "G");
        stop("zoomed", "ESCAPE Z");
        stop("figures explained", "+I");
        stop("2048 result", "ESCAPE ESCAPE C");
        stop("statistics", "+T", ".statistics>.figure");
        stop("mastermind statistics", "RIGHT", ".statistics>.figure");
        tourOfLearning();
        stop("settings", "+COMMA");
        stop("languages", "+G");
        stop("backups", "ESCAPE +O");
        stop("more", "ESCAPE +DIGIT0 +M");
        stop("before a notice", "ESCAPE");
        onFx(() -> window.shell()
                .notices()
                .show(
                        Phrase.of(
                                "library.recovered.since",
                                58,
                                "/home/player/.local/share/tilepeg/library-damaged-2026-03-05.db",
                                "2026-03-05 09:30"),
                        false));

        steady("notice", "");
    }

    private void openHome(PreferencesModel.Look look) {
        openHome();
        onFx(() -> {
            window.shell().preferences().pace().set(Pace.NONE);
            window.shell().preferences().look().set(look);
        });
    }

    private void tourOf2048() {
        begin(tiles(), Twenty48.start(7, Board.parse(EVERY_TILE)), new Purpose.Practice());
        stop("every tile", "+DIGIT1");
        begin(tiles(), Twenty48.start(7, Board.parse(MID_GAME)), new Purpose.Play());
        stop("2048", "");
        steady("celebration", "LEFT");
        steady("2048 hint", "+H", ".hint-panel");
        steady("2048 next moves", "+H", ".hint-following");
        stop("menu", "+M");
        stop("shortcuts", "+SLASH");
        stop("alert", "ESCAPE R");
        type(KeyCode.N);
        begin(tiles(), Twenty48.start(7, Board.parse(NO_WAY_TO_STAY)), new Purpose.Practice());
        steady("2048 leaves the plan", "+H", ".hint-panel");
        begin(tiles(), Twenty48.start(7, Board.parse(OPEN_EDGE)), new Purpose.Play());
        type(KeyCode.F7);
        awaitCoach();
        steady("2048 wait", "RIGHT", ".wait-card");
        type(KeyCode.F7);
        stop("board sizes", "+N");
        click("#stage");
        stop("stage", "");
        begin(tiles(), Twenty48.start(7, Board.parse("16 16 4/2 . .")), new Purpose.Play());
        stop("clock", "ESCAPE F6 LEFT");
        steady("exact hint", "+H", ".hint-panel");
        stop(
                "exact review",
                "LEFT RIGHT DOWN LEFT UP RIGHT DOWN LEFT UP RIGHT DOWN LEFT UP RIGHT DOWN LEFT UP RIGHT DOWN +E",
                ".verdict");
        type(KeyCode.ESCAPE);
        begin(tiles(), Twenty48.start(7, Board.parse(OPEN_EDGE)), new Purpose.Play());
    }

    private void tourOfLearning() {
        stop("mastermind learn", "+DIGIT2 +DIGIT9", ".chapter-cover>.peg-picture");
        stop("mastermind lesson", "1", ".banner:info");
        stop("mastermind lesson done", "1 2 2 2 ENTER", ".banner:good");
        stop("puzzle asked", "ESCAPE P", ".peg-row:played");
        steady("puzzle", "+H", ".peg-row:lit");
        steady("puzzle step", "+H", ".step-conclusion");
        steady("puzzle notes", "ESCAPE N 1");
        stop("puzzle solved", "ESCAPE +S", "#analyse-it");
        stop("puzzle walk", "+H +H +H", ".step-conclusion");
        stop("learn", "+DIGIT9 +G", ".chapter-cover>.tile");
        stop("lesson", "1", ".goal-card");
        steady("lesson missed", "UP", ".banner:bad");
        for (int step = 0; step < 5; step++) {
            find(step == 0 ? ".banner:bad" : ".banner:info");
            chord(KeyCode.SHORTCUT, KeyCode.S);
            find("#analyse-it");
            type(KeyCode.ENTER);
        }
        awaitResult();
        stop("chapter finished", "");
        stop("2048 puzzle", "ESCAPE P", ".goal-card");
        steady("2048 puzzle hint", "+H", ".board-mark");
        stop("rush", "ESCAPE R", ".goal-card");
        stop("drill", "ESCAPE M", ".banner:info");
        stop("today", "+DIGIT8");
    }

    private void tourOfAnalysis() {
        stop("empty analysis", "+DIGIT1 +A");
        steady("set up", "1 2 8 SPACE 6 4 SPACE 0 2 SPACE 1 6 SPACE 8 SPACE 4", ".hint-panel");
        steady("analysis", "ENTER DOWN LEFT BACK_SPACE RIGHT", ".hint-panel");
        steady("tile by hand", "+F DOWN");
        stop("earlier analyses", "+O");
        type(KeyCode.ESCAPE);
        String white = MastermindKeys.addWhite().key().name();
        stop(
                "clue analysis",
                String.join(
                        " ",
                        "+G 1 1 2 3",
                        MastermindKeys.addBlack().key().name(),
                        "ENTER 4 4 5 6",
                        white,
                        white,
                        "ENTER 2 5"),
                ".findings>.button");
        steady("clue steps", "+H +H", ".step-conclusion");
        type(KeyCode.ESCAPE);
    }

    private void tourOfMastermind() {
        begin(pegs(), Mastermind.start(7, new Rules(6, 10, 20, true)), new Purpose.Practice());
        onFx(() -> pegs().send(new Command.TakeHelp<>()));
        stop("largest mastermind", "+DIGIT2 1 2 3 4 5 6 ENTER 7 8 9 0 0 0 ENTER N 3 DOWN 4");
        begin(pegs(), Mastermind.start(7, new Rules(2, 2, 20, true)), new Purpose.Play());
        stop("longest mastermind", "");
        begin(pegs(), Mastermind.start(7, Rules.CLASSIC, Rules.CLASSIC.parse("6544")), new Purpose.Play());
        stop("mastermind", "1 1 2 3 ENTER 4 4 5 6 ENTER N 1 2 3 DOWN 4 6 6 ESCAPE 6 H 5");
        steady("notes", "N");
        steady("mastermind doubt", "+H", "#erase-it");
        steady("mastermind step", "K +H", ".step-conclusion");
        steady("mastermind hint", "B", ".step-title>.peg-place");
        stop("mastermind menu", "+M");
        stop("new game", "+N");
        stop("mastermind result", "ESCAPE BACK_SPACE BACK_SPACE BACK_SPACE BACK_SPACE 5 6 1 1 ENTER 6 5 4 4 ENTER");
        stop("mastermind review", "+E", ".verdict");
        steady("next guess", "DOWN");
        stop("all guesses", "M");
        type(KeyCode.ESCAPE);
        stop("make a code", "ESCAPE +U");
        type(KeyCode.ENTER);
        find(Words.of("maker.answer"));
        String black = MastermindKeys.addBlack().key().name();
        String white = MastermindKeys.addWhite().key().name();
        steady("code answered", String.join(" ", black, black, black, white));
        type(KeyCode.ENTER);
        find(Words.of("maker.clash", 1, 1));
        steady("code that clashes", "");
        type(KeyCode.ESCAPE);
        begin(pegs(), Mastermind.start(7, Rules.CLASSIC, Rules.CLASSIC.parse("6544")), new Purpose.Challenge(5));
        stop("challenge", "");
        typeText("1111\n".repeat(7));
        steady("eighth row", "");
        steady("challenge lost", "6 5 4 4 ENTER");
        begin(pegs(), Mastermind.start(7, Rules.CLASSIC, Rules.CLASSIC.parse("6544")), new Purpose.Play());
        typeText("1123\n4456\n2546\n");
    }

    private <P extends Position<P, M>, M> void begin(Session<P, M> session, P start, Purpose purpose) {
        onFx(() -> session.send(new Command.Begin<>(Game.begin(start, purpose))));
        settle();
    }

    private void stop(String name, String keys, String... awaited) {
        reach(new Stop(name, false), keys, awaited);
    }

    private void steady(String name, String keys, String... awaited) {
        reach(new Stop(name, true), keys, awaited);
    }

    /** A plus marks a shortcut. The stop is reached once there is a node for the query, or for "outer>inner" one in it. */
    private void reach(Stop stop, String keys, String... awaited) {
        for (String key : keys.isEmpty() ? new String[0] : keys.split(" ")) {
            KeyCode code = KeyCode.valueOf(key.replaceAll("^\\d$", "DIGIT$0")
                    .replace("+H", Keys.MAC ? "J" : "H")
                    .replace("+", ""));
            chord(key.startsWith("+") ? new KeyCode[] {KeyCode.SHORTCUT, code} : new KeyCode[] {code});
        }
        for (String query : awaited) {
            String[] parts = query.split(">");
            String inner = parts[parts.length - 1].split(":")[0];
            await(() -> all(parts[0]).stream().anyMatch(outer -> outer.lookup(inner) != null));
        }
        settlePictures();
        visitor.accept(stop);
    }

    void resize(Dimension2D size) {
        resize(size.getWidth(), size.getHeight());
        settlePictures();
    }

    private void settlePictures() {
        settle();
        awaitCoach();
        await(() -> all(".thumbnail").stream()
                .noneMatch(thumbnail ->
                        ((Parent) thumbnail).getChildrenUnmodifiable().isEmpty()));
        await(() -> all(".preview").isEmpty()
                || all(".item").isEmpty()
                || !all(".slider").isEmpty());
        settle();
    }
}
