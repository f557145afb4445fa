package tilepeg.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MastermindCoachCommandsTest {
    @TempDir
    Path data;

    @Test
    void explainGivesTheFactsEasiestFirst() {
        String answer = Run.in(data, "hint", "mastermind", "1123=0,0", "4456=0,4", "--explain", "--json")
                .out();

        assertThat(answer)
                .contains(
                        "\"facts\":[{\"kind\":\"count\",\"colour\":\"1\",\"least\":0,\"most\":0,\"rows\":[1],\"text\":\"Row 1 scored nothing, so there is no red, yellow or blue.\"}",
                        "{\"kind\":\"not\",\"hole\":1,\"colour\":\"4\",\"rows\":[2],\"text\":",
                        "{\"kind\":\"is\",\"hole\":3,\"colour\":\"4\",\"rows\":[2],\"text\":");
    }

    @Test
    void pegsThatOneArgumentRulesOutAreListedInOneSentence() {
        assertThat(Run.in(data, "hint", "mastermind", "1523=0,2", "--explain").out())
                .contains("That rules out red in hole 1, purple in hole 2, yellow in hole 3 and blue in hole 4.");
    }

    @Test
    void aProbeIsCalledOneWithItsReason() {
        assertThat(Run.in(data, "hint", "mastermind", "1123=2,0", "4456=2,0", "--explain")
                        .out())
                .contains("It is a probe, and cannot win: row ", "But it leaves ");
    }

    @Test
    void aGuessThatCouldNotWinIsNotSaidToTellLess() {
        Run.fed("1123\n4456\n5611\n", data, "mastermind", "--text", "--secret", "6544");

        assertThat(Run.in(data, "review", "--json").out())
                .contains(
                        "\"contradicts\":[1,2],\"reason\":\"Two codes were left; either could have won at once, and 5611 could not",
                        "\"summary\":\"After 3 guesses");
        assertThat(Run.in(data, "review").out().lines().findFirst().orElseThrow())
                .endsWith("Guess 3 went against row 1, which cost 0.5 guesses on average.");
    }

    @Test
    void aScriptAsksAQuestionOnEachLine() {
        Run run = Run.fed(
                "\n1122=0,0\r\n1122=0,0 1111=1,0\n1 1 2 2=0,0 3,3,4,4=0,0\n",
                data,
                "hint",
                "mastermind",
                "-",
                "--json");

        assertThat(run.out().lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .isEqualTo("{\"best\":\"1123\",\"remaining\":1296,\"expected\":4.3403,\"exact\":true}"),
                        line -> assertThat(line).contains("\"remaining\":256"),
                        line -> assertThat(line).startsWith("{\"error\":\"rows 1 and 2 clash"),
                        line -> assertThat(line).contains("\"remaining\":16"));
        assertThat(run.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "hint mastermind 1122=0,0 1111=1,0 | rows 1 and 2 clash",
                "hint mastermind 1122 | GUESS=BLACK,WHITE",
                "hint mastermind 1127=0,0 | 7 is not a colour",
                "hint | Missing required subcommand",
                "bench mastermind --strategy luck | luck is not a strategy",
                "bench mastermind --threads 0 | threads runs from 1",
                "review | there is no game yet"
            })
    void badQuestionsAreRefused(String command, String cause) {
        Run run = Run.in(data, command.split(" "));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains(cause);
    }

    @Test
    void benchCountsAStrategy() {
        assertThat(Run.in(data, "bench", "mastermind", "--pegs", "3", "--json").out())
                .matches("\\{\"total\":854,\"worst\":\\d,\"seconds\":[0-9.]+}\n");
    }

    @Test
    void aStoredGameAndItsFileGetTheSameReview() throws IOException {
        Run.fed("1123\n1123\n2663\n", data, "mastermind", "--text", "--seed", "7");
        Path file = Files.writeString(
                data.resolve("game.json"), Run.in(data, "export").out());

        assertThat(Run.in(data, "review", "--json").out())
                .startsWith("{\"game\":\"mastermind\",\"accuracy\":")
                .contains(
                        "{\"n\":1,\"played\":\"1123\",\"best\":\"1123\",\"loss\":0.0,\"grade\":\"best\"",
                        "\"loss\":1.0,\"grade\":\"blunder\"")
                .isEqualTo(Run.in(data, "review", file.toString(), "--json").out());
        assertThat(Run.in(data, "review", "1").out()).contains("2. 1123, blunder: codes 230 to 230");
    }
}
