package tilepeg.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.shell.Preferences;
import tilepeg.app.desktop.twenty48.ShownBoard;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Twenty48;

/** Drives the real window with random keys, clicks and resizes. For a long run, set -Drandom.steps and -Drandom.seed. */
class RandomInputTest extends WindowTest {
    private static final List<KeyCode> PLAIN = Stream.of(
                    ("LEFT RIGHT UP DOWN LEFT RIGHT UP DOWN ENTER ENTER ENTER TAB SPACE ESCAPE BACK_SPACE DELETE"
                                    + " HOME END PAGE_DOWN DIGIT1 DIGIT1 DIGIT2 DIGIT2 DIGIT3 DIGIT4 DIGIT5 DIGIT6 DIGIT0 B W C T R Y N Q")
                            .split(" "))
            .map(KeyCode::valueOf)
            .toList();
    private static final List<KeyCode> SHORTCUTS = Stream.of(
                    "B B M N I H H J K E E P F U L T COMMA SLASH Z Y O S D".split(" "))
            .map(KeyCode::valueOf)
            .toList();

    @Test
    void nothingFailsAndTheViewAlwaysEqualsTheEngine() {
        Random random = new Random(Long.getLong("random.seed", 1));
        Set<String> seen = new TreeSet<>();
        open(Twenty48.start(1, 3));
        // The tour leaves every screen made, some games stored, and animation off.
        tour(screen -> seen.add(text(".title")));
        for (int step = 0; step < Integer.getInteger("random.steps", 500); step++) {
            act(random);
            seen.add(text(".title"));
            onFx(this::assertViewEqualsEngine);
        }

        assertThat(seen)
                .contains("Tilepeg", "2048", "Mastermind", "Make a code", "Library", "Replay", "Review", "Statistics");
    }

    private void act(Random random) {
        int kind = random.nextInt(100);
        if (alertIsOpen()) {
            type(text(".dialog-pane").contains("Quit") || random.nextBoolean() ? KeyCode.N : KeyCode.Y);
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

    private void assertViewEqualsEngine() {
        String title = text(".title");
        if (title.equals("Settings")) {
            // With no animation, the view must equal the engine at every moment.
            shell.preferences().pace().set(Preferences.Pace.NONE);
        } else if (title.equals("2048")) {
            Board board = sitting.twenty48().position().board();
            assertThat(ShownBoard.of(all(".tile"), board.size())).isEqualTo(board.toString());
        } else if (title.equals("Mastermind")) {
            assertThat(all(".peg-row:played").stream()
                            .map(row -> descendants(row)
                                    .filter(node -> node.getStyleClass().contains("peg-digit"))
                                    .map(digit -> ((Text) digit).getText())
                                    .collect(Collectors.joining())))
                    .containsExactlyElementsOf(sitting.mastermind().position().clues().stream()
                            .map(clue -> clue.guess().toString())
                            .toList());
        }
    }
}
