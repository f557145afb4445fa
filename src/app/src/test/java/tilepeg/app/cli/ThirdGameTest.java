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
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilepeg.app.desktop.WindowTest;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.nim.Nim;
import tilepeg.app.nim.NimCoach;
import tilepeg.app.nim.NimCommand;
import tilepeg.app.nim.NimDefinition;
import tilepeg.app.nim.NimGame;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Session;

/** A game that is defined in test code alone gets all that games share, by being listed. */
class ThirdGameTest {
    private static final String UNDO = "\025";

    @TempDir
    Path data;

    private Run run(String input, String... args) {
        List<CliGame> games = new ArrayList<>(CliGame.ALL);
        games.add(new CliGame(new NimCoach(), NimCommand.class, Map.of(), List.of()));
        return Run.withGames(games, new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), data, args);
    }

    @Test
    void itIsPlayedAndUndoneInASession() {
        Session<Nim, Integer> session =
                Session.of(NimDefinition.GAME, Game.begin(new Nim(5, 0), new Purpose.Sandbox()));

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

    @Test
    void itIsReviewedAndHasHabits() {
        run("133", "nim", "--text");
        assertThat(run("", "review").out()).contains("Slips: 2");
        assertThat(run("", "habits", "--json").out()).contains("\"nim\":[{\"theme\":\"fours\",\"moments\":2");
    }

    @Nested
    class InTheWindow extends WindowTest {
        @Override
        protected List<DesktopGame.Maker> games() {
            return Stream.concat(super.games().stream(), Stream.<DesktopGame.Maker>of(NimGame::new))
                    .toList();
        }

        @Test
        void itIsPlayedReviewedLearntFromAndReplayed() {
            openHome();
            typeText("3133");
            assertThat(text(".heap")).isEqualTo("[]");
            chord(KeyCode.SHORTCUT, KeyCode.E);
            find("Slips: 2");
            type(KeyCode.ENTER);
            find("Play it out");
            assertThat(text(".heap")).isEqualTo("[|||||||]");
            chord(KeyCode.SHORTCUT, KeyCode.L);
            type(KeyCode.ENTER, KeyCode.RIGHT);
            find("6 left");
            chord(KeyCode.SHORTCUT, KeyCode.DIGIT8);
            type(KeyCode.DIGIT3);
            find("Daily of 5 Mar");
        }

        @Test
        void itsExerciseOfSeveralMovesIsJudgedKeptAndPlayedOut() {
            run("1213", "nim", "--text");
            run("", "habits");
            dataFolder = data;
            openHome();
            click("#next-step");
            find("Play it out");
            type(KeyCode.DIGIT1);
            find("Count again");
            assertThat(text(".heap")).isEqualTo("[|||||||]");
            type(KeyCode.DIGIT3);
            find("Go on");

            openHome();
            chord(KeyCode.SHORTCUT, KeyCode.DIGIT9);
            type(KeyCode.M);
            find("Play it out");
            assertThat(text(".heap")).isEqualTo("[||||]");
            chord(KeyCode.SHORTCUT, KeyCode.S);
            find("[]");
            type(KeyCode.ENTER);
            find("0 of 1 right");
        }
    }
}
