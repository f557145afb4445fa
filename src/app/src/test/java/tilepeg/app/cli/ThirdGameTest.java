package tilepeg.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilepeg.app.cli.nim.Nim;
import tilepeg.app.cli.nim.NimCommand;
import tilepeg.app.cli.nim.NimDefinition;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Mode;
import tilepeg.app.session.Session;

/** A game that is defined in test code alone gets all that games share, by being listed. */
class ThirdGameTest {
    private static final String UNDO = "\025";

    @TempDir
    Path data;

    private Run run(String input, String... args) {
        List<CliGame> games = new ArrayList<>(CliGame.ALL);
        games.add(new CliGame(NimDefinition.GAME, NimCommand.class, Map.of(), List.of()));
        return Run.withGames(games, new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), data, args);
    }

    @Test
    void itIsPlayedAndUndoneInASession() {
        Session<Nim, Integer> session = Session.of(NimDefinition.GAME, Game.begin(new Nim(5, 0), Mode.SANDBOX));

        Stream.of(3, 3, 1).forEach(taken -> session.send(new Command.Play<>(taken)));
        session.send(new Command.Undo<>());

        assertThat(session.position()).isEqualTo(new Nim(2, 1));
    }

    @Test
    void itIsPlayedThroughThePipeSavedAndResumed() {
        assertThat(run("32" + UNDO + "x", "nim", "--text").frames())
                .containsExactly(
                        List.of("Started sticks=7", "[|||||||]"),
                        List.of("Moved sticks=4", "[||||]"),
                        List.of("Moved sticks=2", "[||]"),
                        List.of("Undone sticks=4", "[||||]"),
                        List.of("Ignored sticks=4", "[||||]"));

        assertThat(run(UNDO, "nim", "--text").frames())
                .containsExactly(List.of("Started sticks=4", "[||||]"), List.of("Undone sticks=7", "[|||||||]"));
    }

    @Test
    void itIsListedCountedExportedAndImported() throws IOException {
        run("331", "nim", "--text");
        String file = run("", "export").out();

        assertThat(file).contains("\"game\": \"nim\"", "\"setup\": {\"sticks\":7}", "\"3\",\"3\",\"1\"");
        assertThat(run(
                                "",
                                "import",
                                Files.writeString(data.resolve("nim.json"), file)
                                        .toString())
                        .out())
                .isEqualTo("imported as game 2\n");
        assertThat(run("", "games").out()).hasLineCount(2).containsPattern("nim +won +one heap; 3 moves; imported");
        assertThat(run("", "games", "--json").out()).contains("\"turns\":3");
        assertThat(run("", "stats").out()).contains("Nim: 1 won");
        assertThat(run("", "stats", "--json").out()).contains("\"nim\":{\"longest\":3}");
    }

    @Test
    void aVersionWithoutItStillListsItAndSaysWhyItCannotBeOpened() {
        run("3", "nim", "--text");

        assertThat(Run.in(data, "games").out()).contains("nim", "heap; 1 move");
        assertThat(Run.in(data, "export").err()).contains("this version knows no game called nim");
    }
}
