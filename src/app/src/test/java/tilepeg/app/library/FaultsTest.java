package tilepeg.app.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilepeg.app.cli.Run;
import tilepeg.app.cli.Script;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.games.twenty48.Twenty48Keys;
import tilepeg.app.input.Key;
import tilepeg.app.input.MoveKeys;
import tilepeg.app.input.SessionActions;
import tilepeg.app.library.database.Notice;
import tilepeg.app.library.records.Entry;
import tilepeg.app.session.Session;
import tilepeg.app.session.definition.Status;
import tilepeg.app.text.Messages;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** Each fault here is really caused: a kill, a second copy, a damaged file, a lock, a write that the system refuses. */
@Tag("process")
class FaultsTest extends LibraryTest {
    private static final Pattern MOVES = Pattern.compile("moves=(\\d+) score");

    private static int lastMoveIn(String output) {
        return MOVES.matcher(output)
                .results()
                .mapToInt(match -> Integer.parseInt(match.group(1)))
                .max()
                .orElse(0);
    }

    @Test
    void aKillLosesNoMoveThatWasPrinted() throws Exception {
        play("", "1");
        Random random = new Random(1);
        for (int kill = 0; kill < 3; kill++) {
            StringBuilder printed = new StringBuilder();
            try (Script script = script("2048", "--text")) {
                script.send("asdw".repeat(1000));
                for (int frame = 2 + random.nextInt(300); frame > 0; frame--) {
                    printed.append(script.frame());
                }
                // Through the handle, which leaves what is already in the pipe to be read.
                script.process().toHandle().destroyForcibly();
                for (List<String> frame = script.frame(); !frame.isEmpty(); frame = script.frame()) {
                    printed.append(frame);
                }
            }
            int lastPrinted = lastMoveIn(printed.toString());
            assertThat(lastPrinted).isPositive();
            assertThat(lastMoveIn(Run.in(data, "2048", "--text").out())).isBetween(lastPrinted, lastPrinted + 1);
        }
    }

    @Test
    void twoCopiesThatGoOnWithOneGameKeepBothLinesOfPlay() throws Exception {
        play("s", "1");
        try (Script one = script("2048", "--text");
                Script other = script("2048", "--text")) {
            assertThat(one.frame()).isEqualTo(other.frame());
            one.send("ad".repeat(30));
            other.send("ws".repeat(30));
            assertThat(one.finish() + other.finish()).isEmpty();
        }

        assertThat(entries().stream()
                        .map(entry -> Run.in(data, "export", Long.toString(entry.id()))
                                .out())
                        .toList())
                .satisfiesExactlyInAnyOrder(
                        game -> assertThat(game).contains("\"D\",\"L\",\"R\"").doesNotContain("\"U\""),
                        game -> assertThat(game).contains("\"D\",\"U\",\"D\"").doesNotContain("\"L\""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE moves SET move = 'X' WHERE game_id = 2",
                "DELETE FROM moves WHERE game_id = 2 AND n = 1",
                "UPDATE games SET setup = '{', origin = 'x', started_at = 'y' WHERE id = 2"
            })
    void oneBadGameDoesNotHideTheOthers(String spoil) throws SQLException {
        play("as", "1");
        play("as", "2");
        tamper(spoil);

        Run run = Run.in(data, "2048", "--text");

        assertThat(run.out()).startsWith("resumed: seed=1 ");
        assertThat(run.err()).contains("game 2 cannot be opened");
        assertThat(entries()).hasSize(2);
    }

    @Test
    void aLibraryFromANewerVersionIsNeverWrittenTo() throws Exception {
        play("a", "1");
        tamper("PRAGMA user_version = 99");
        byte[] before = Files.readAllBytes(file());

        Run run = play("as", "2");

        assertThat(run.frames()).hasSize(3);
        assertThat(run.err()).contains("nothing is being saved", "newer version");
        assertThat(Run.in(data, "stats").status()).isEqualTo(1);
        assertThat(file()).hasBinaryContent(before);
    }

    @Test
    void movesMadeWhileTheLibraryIsLockedAreWrittenOnceItIsFree() throws Exception {
        SavedSessions sessions = Sessions.in(data, Runnable::run, line -> {});
        BlockingQueue<Notice> notices = new LinkedBlockingQueue<>();
        sessions.library().onNotice(notices::add);
        Session<Twenty48, Direction> session = Sessions.opened(sessions.of(Twenty48Definition.GAME));
        try (Connection lock = outsider()) {
            lock.createStatement().execute("BEGIN EXCLUSIVE");
            "asdwryas"
                    .chars()
                    .mapToObj(Key::typing)
                    .forEach(key ->
                            new Twenty48Keys(MoveKeys.WASD).keymap(session).type(key, SessionActions.QUIT));

            assertThat(Messages.ENGLISH.of(notices.take().text())).contains("locked");
            assertThat(entries()).extracting(Entry::moves).containsExactly(0);
        }

        assertThat(notices.take().kind()).isEqualTo(Notice.Kind.SAVING_AGAIN);
        assertThat(entries()).extracting(Entry::status).containsExactly(Status.PLAYING, Status.ABANDONED);
        assertThat(entries().get(0).moves())
                .isPositive()
                .isEqualTo(session.position().moves());
        sessions.library().close();
    }

    /** A limit on the size of files makes the system refuse writes as a full disk does, and needs no privileges. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void movesMadeWhileTheDiskIsFullAreWrittenOnceThereIsRoom() throws Exception {
        try (Script script = script("2048", "--text", "--seed", "1", "--size", "8")) {
            BufferedReader errors = script.process().errorReader();
            script.frame();
            limitFiles(script, "0");
            script.play("a");
            assertThat(script.play("s").get(0)).contains("valid=yes", "moves=2");
            assertThat(errors.readLine()).contains("nothing is being saved", "full");
            assertThat(entries()).extracting(Entry::moves).containsExactly(0);

            limitFiles(script, "unlimited");
            assertThat(errors.readLine()).contains("saving works again");
        }
        assertThat(entries()).extracting(Entry::moves).containsExactly(2);
    }

    @Test
    void aFolderMayHaveAnyName() {
        data = data.resolve("a b#%20&x=y'");
        play("a", "1");

        assertThat(file()).exists();
    }
}
