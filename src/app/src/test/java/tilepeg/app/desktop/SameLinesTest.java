package tilepeg.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilepeg.app.cli.Run;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.games.twenty48.Twenty48Definition;

class SameLinesTest extends WindowTest {
    @TempDir
    Path otherData;

    private List<String> linesThroughPipe(String input, String... args) {
        return Run.fed(input, otherData, args)
                .out()
                .lines()
                .filter(line -> !line.isEmpty() && !line.startsWith(" "))
                .toList();
    }

    @Test
    void theWindowAndThePipePrintTheSameLinesIn2048() {
        String keys = "wasdxaaddw5rwnssrysdaqy";
        start(Twenty48Definition.GAME, planned -> {});
        keys.chars().forEach(key -> type(keyFor(key)));

        assertThat(lines)
                .hasSizeGreaterThan(keys.length())
                .isEqualTo(linesThroughPipe(keys, "2048", "--text", "--seed", "7"));
    }

    @Test
    void andInMastermind() {
        start(MastermindDefinition.GAME, planned -> {});
        "71122\n2663\nr3344\nry".chars().forEach(key -> type(keyFor(key)));

        assertThat(lines)
                .contains("won: guesses=2 secret=2663")
                .isEqualTo(linesThroughPipe(
                        "7\n1122\n2663\nr\n3344\nr\ny\n", "mastermind", "--text", "--seed", "7", "--show-secret"));
    }
}
