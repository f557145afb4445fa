package tilepeg.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tilepeg.app.cli.Run;
import tilepeg.app.desktop.games.twenty48.board.ShownBoard;
import tilepeg.app.desktop.motion.Pace;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Twenty48;

/** Drives the real window with random keys, clicks and resizes. For a long run, set -Drandom.steps and -Drandom.seed. */
@Tag("slow")
class RandomInputTest extends WindowTest {
    private static final int STEPS_AT_ONE_PACE = 100;
    private static final List<KeyCode[]> PHRASES = List.of(
            new KeyCode[] {KeyCode.ESCAPE, KeyCode.ESCAPE, KeyCode.ESCAPE, KeyCode.DIGIT1, KeyCode.LEFT, KeyCode.DOWN},
            new KeyCode[] {KeyCode.ESCAPE, KeyCode.ESCAPE, KeyCode.ESCAPE, KeyCode.DIGIT2},
            new KeyCode[] {KeyCode.DIGIT2, KeyCode.DIGIT3, KeyCode.DIGIT4, KeyCode.DIGIT5, KeyCode.ENTER});
    private static final int STEPS_BETWEEN_TRIPS = 30;

    /** Shortcuts that lead to the screens and commands which random keys seldom find. */
    private static final List<List<KeyCode>> TRIPS = List.of(
            List.of(KeyCode.DIGIT2, KeyCode.U),
            List.of(KeyCode.L, KeyCode.END, KeyCode.E),
            List.of(KeyCode.L, KeyCode.END, KeyCode.ENTER),
            List.of(KeyCode.A),
            List.of(KeyCode.DIGIT9, KeyCode.ENTER),
            List.of(KeyCode.DIGIT9),
            List.of(KeyCode.DIGIT8),
            List.of(KeyCode.DIGIT1, KeyCode.Z));

    private static final List<KeyCode> PLAIN = Stream.of(
                    ("LEFT RIGHT UP DOWN LEFT RIGHT UP DOWN ENTER ENTER ENTER TAB SPACE ESCAPE BACK_SPACE DELETE"
                                    + " HOME END PAGE_DOWN DIGIT1 DIGIT1 DIGIT2 DIGIT2 DIGIT3 DIGIT4 DIGIT5 DIGIT6 DIGIT0 B W C T R Y N Q")
                            .split(" "))
            .map(KeyCode::valueOf)
            .toList();
    private static final List<KeyCode> SHORTCUTS = Stream.of(
                    "B B M N I H H J K E E P F U L T COMMA SLASH Z Y O S D A X G C V".split(" "))
            .map(KeyCode::valueOf)
            .toList();

    @Test
    void nothingFailsAndTheViewAlwaysEqualsTheEngine() {
        Random random = new Random(Long.getLong("random.seed", 1));
        int steps = Integer.getInteger("random.steps", 400);
        // Something for the library to show, since random keys seldom finish a game.
        Run.fed("asdw".repeat(100), dataFolder, "2048", "--text", "--seed", "1", "--size", "3");
        Run.fed("1111\n1122\n1123\n2663\n", dataFolder, "mastermind", "--text", "--seed", "7");
        open(Twenty48.start(1, 3));
        Set<String> reached = new TreeSet<>();
        // A slide that began at the earlier pace goes on out of view, so the board must first be seen at rest.
        boolean maySlide = false;

        for (int step = 0; step < steps; step++) {
            Pace pace = step / STEPS_AT_ONE_PACE % 2 == 0 ? Pace.NONE : Pace.FAST;
            if (step % STEPS_AT_ONE_PACE == 0 || title().equals("Settings")) {
                onFx(() -> window.shell().preferences().pace().set(pace));
            }
            if (step % STEPS_BETWEEN_TRIPS == 0 && !alertIsOpen()) {
                for (KeyCode key : TRIPS.get(step / STEPS_BETWEEN_TRIPS % TRIPS.size())) {
                    chord(
                            key == KeyCode.END || key == KeyCode.ENTER
                                    ? new KeyCode[] {key}
                                    : new KeyCode[] {KeyCode.SHORTCUT, key});
                }
                reached.add(title());
            }
            act(random);
            if (window.reopening().isPresent()) {
                // Another language or library was chosen. The next window is in English again, so that its titles are
                // known.
                openHome();
                onFx(() -> window.shell().preferences().pace().set(pace));
            }
            reached.add(title());
            // Without animation the view must equal the engine at every moment; with it, whenever it comes to rest.
            if (pace != Pace.NONE) {
                maySlide = true;
                if (step % 10 == 0) {
                    await(() -> !all("#autoplay").isEmpty() || viewEqualsEngine());
                }
            } else if (maySlide && ask(this::gameInView).equals("2048")) {
                await(this::viewEqualsEngine);
                maySlide = false;
            } else {
                assertThat(ask(this::viewEqualsEngine))
                        .as("the view equals the engine after step %d", step)
                        .isTrue();
            }
        }

        assertThat(reached)
                .contains(
                        "Tilepeg",
                        "2048",
                        "Mastermind",
                        "Make a code",
                        "Analyse",
                        "Library",
                        "Learn",
                        "Today",
                        "Replay",
                        "Review",
                        "Progress",
                        "Settings");
        assertThat(lines)
                .anyMatch(line -> line.contains(" valid=yes "))
                .anyMatch(line -> line.contains("action=undo"))
                .anyMatch(line -> line.startsWith("guess="));
    }

    private void act(Random random) {
        int kind = random.nextInt(100);
        if (alertIsOpen()) {
            type(text(".dialog-pane").contains("Quit") || random.nextBoolean() ? KeyCode.N : KeyCode.Y);
        } else if (kind < 12) {
            // Single keys alone would seldom get as far as a game, or fill a row.
            type(PHRASES.get(random.nextInt(PHRASES.size())));
        } else if (kind < 60) {
            type(PLAIN.get(random.nextInt(PLAIN.size())));
        } else if (kind < 80) {
            chord(KeyCode.SHORTCUT, SHORTCUTS.get(random.nextInt(SHORTCUTS.size())));
        } else if (kind < 98) {
            double across = random.nextDouble();
            double down = random.nextDouble();
            clickAt(() ->
                    new Point2D(stage.getX() + across * stage.getWidth(), stage.getY() + down * stage.getHeight()));
        } else {
            resize(330 + random.nextInt(900), 550 + random.nextInt(600));
        }
    }

    /** A wide review has its headline in the title's place. */
    private String title() {
        return all(".review").isEmpty() ? text(".title") : "Review";
    }

    /** A game that is tried again has a session of its own, which is left out here. */
    private String gameInView() {
        return all("Practice").isEmpty() && all("Practice · Assisted").isEmpty() ? title() : "";
    }

    private boolean viewEqualsEngine() {
        String title = gameInView();
        if (title.equals("2048")) {
            Board board = tiles().position().board();
            // A hint's own small boards have tiles too.
            List<Node> shown = all("#board").stream()
                    .flatMap(WindowTest::descendants)
                    .filter(node -> node.getStyleClass().contains("tile"))
                    .toList();
            return ShownBoard.of(shown, board.size()).equals(board.toString());
        }
        return !title.equals("Mastermind")
                || all(".peg-row:played").stream()
                        .map(row -> descendants(row)
                                .filter(node -> node.getStyleClass().contains("peg-digit"))
                                .map(digit -> ((Text) digit).getText())
                                .collect(Collectors.joining()))
                        .toList()
                        .equals(pegs().position().clues().stream()
                                .map(clue -> clue.guess().toString())
                                .toList());
    }
}
