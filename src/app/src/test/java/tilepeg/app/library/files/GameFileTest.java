package tilepeg.app.library.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilepeg.app.cli.Run;
import tilepeg.app.library.Fixtures;
import tilepeg.app.library.Sessions;
import tilepeg.engine.game.BadInputException;

class GameFileTest {
    @TempDir
    Path data;

    private static String pegs() throws IOException {
        return new String(Fixtures.bytes("mastermind-v1.json"), StandardCharsets.UTF_8);
    }

    private Run importing(byte[] content) throws IOException {
        return Run.in(
                data, "import", Files.write(data.resolve("game.json"), content).toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"2048-v1.json", "mastermind-v1.json"})
    void aVersionOneFileComesOutAsItWentInAndCountsTowardNothing(String name) throws IOException {
        assertThat(importing(Fixtures.bytes(name)).out()).isEqualTo("imported as game 1\n");

        assertThat(Run.in(data, "export").out()).isEqualTo(new String(Fixtures.bytes(name), StandardCharsets.UTF_8));
        assertThat(Run.in(data, "stats").out()).contains("0 played", "0 won, 0 lost");
        assertThat(Run.in(data, "2048", "--text").out()).startsWith("new game");
    }

    static Stream<byte[]> sameGame() throws IOException {
        String reversed = """
        {"moves":["1122","3344","2663"],"cursor":3,"givenUp":false,"assisted":false,
        "setup":{"repeats":true,"guesses":10,"colours":6,"pegs":4,"seed":7},
        "game":"mastermind","version":1,"format":"tilepeg-game"}""";
        return Stream.of(
                ("\uFEFF" + pegs()).getBytes(StandardCharsets.UTF_8),
                pegs().replace("\n", "\r\n").replace("  ", "\t").getBytes(StandardCharsets.UTF_8),
                reversed.getBytes(StandardCharsets.UTF_8),
                pegs().replace("\"seed\":7", "\"seed\":7.0").getBytes(StandardCharsets.UTF_8),
                pegs().getBytes(StandardCharsets.UTF_16),
                ("\uFEFF" + pegs()).getBytes(StandardCharsets.UTF_16LE),
                pegs().getBytes(StandardCharsets.UTF_16LE),
                pegs().getBytes(StandardCharsets.UTF_16BE));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("sameGame")
    void aFileSavedAnotherWayIsTheSameGameAndIsStoredOnce(byte[] variant) throws IOException {
        importing(Fixtures.bytes("mastermind-v1.json"));

        assertThat(importing(variant).out()).isEqualTo("already in the library as game 1\n");
    }

    static Stream<Arguments> badFiles() throws IOException {
        String tiles = new String(Fixtures.bytes("2048-v1.json"), StandardCharsets.UTF_8);
        return Stream.of(
                Arguments.of("it is empty", " \n"),
                Arguments.of("cut short", pegs().substring(0, 60)),
                Arguments.of("cut short", pegs().substring(0, pegs().lastIndexOf('}'))),
                Arguments.of("not valid JSON at line 1", "<html>"),
                Arguments.of("not valid JSON", pegs() + pegs()),
                Arguments.of("not a Tilepeg game", "{\"name\": \"x\"}"),
                Arguments.of("not a Tilepeg game", "[1]"),
                Arguments.of("needs a newer Tilepeg", pegs().replace("\"version\": 1", "\"version\": 4")),
                Arguments.of("no game called <U+001B>go", pegs().replace("\"mastermind\"", "\"\\u001bgo\"")),
                Arguments.of("move 2 (3347) is illegal: 7 is not a colour", pegs().replace("3344", "3347")),
                Arguments.of(
                        "move 4 (1111) is illegal: the game is over", pegs().replace("\"2663\"", "\"2663\",\"1111\"")),
                Arguments.of(
                        "move 1 (L) is illegal: no tile can move left",
                        tiles.replace("\"size\":4", "\"size\":3,\"board\":\"2 . ./. . ./. . .\"")),
                Arguments.of("cannot be undone", pegs().replace("\"cursor\": 3", "\"cursor\": 1")),
                Arguments.of("cursor is at move 9 of 3", pegs().replace("\"cursor\": 3", "\"cursor\": 9")),
                Arguments.of("\"seed\" must be a whole number", pegs().replace("\"seed\":7", "\"seed\":1e999999999")),
                Arguments.of("\"moves\" is missing", pegs().replace("\"moves\"", "\"mauves\"")),
                Arguments.of("deeper than 32", "[".repeat(33) + "]".repeat(33)),
                Arguments.of("larger than 16 MB", pegs() + " ".repeat(16 << 20)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("badFiles")
    void aBadFileIsRefusedWithTheCauseAndNothingChanges(String cause, String content) throws IOException {
        Run run = importing(content.getBytes(StandardCharsets.UTF_8));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains(cause);
        assertThat(data.resolve("library.db")).doesNotExist();
    }

    @Test
    void whatIsNotThereIsNamed() {
        assertThat(Run.in(data, "import", data.resolve("nothing.json").toString())
                        .err())
                .contains("nothing.json: there is no such file");
        assertThat(Run.in(data, "export", "5")).isEqualTo(new Run(2, "", "tilepeg: there is no game 5\n"));
    }

    @Test
    void whateverFitsTheLimitOnTheWayInFitsItOnTheWayOut() {
        String tight =
                "{\"format\":\"tilepeg-game\",\"version\":1,\"game\":\"2048\",\"setup\":{\"seed\":1,\"size\":8},\"assisted\":true,\"notes\":\"auto=2-5\",\"cursor\":7,\"moves\":["
                        + "\"L\",\"D\",\"R\",\"U\",".repeat(20) + "\"L\"]}";
        GameFile<?, ?> game = new GameReader(Sessions.GAMES).parse(tight.getBytes(StandardCharsets.UTF_8));

        assertThat(game.export(tight.length())).isEqualTo(tight);
        assertThatThrownBy(() -> game.export(tight.length() - 1)).isInstanceOf(BadInputException.class);
    }
}
