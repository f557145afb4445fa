package tilepeg.app.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.impl.AbstractPosixTerminal;
import org.jline.terminal.impl.jni.JniNativePty;
import org.jline.terminal.spi.Pty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tilepeg.app.cli.Run;
import tilepeg.app.input.MoveKeys;
import tilepeg.app.library.Library;
import tilepeg.app.library.Sessions;

/** Runs the program on the far side of a real pseudo-terminal. */
@EnabledOnOs({OS.LINUX, OS.MAC})
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("process")
class PseudoTerminalTest {
    private static final String LEAVE_ALTERNATE_SCREEN = "\033[?1049l";

    @TempDir
    Path data;

    private Terminal owner;
    private Pty pty;
    private InputStream screen;
    private String attributesAtStart;
    private Process process;

    @BeforeEach
    void openTerminal() throws IOException {
        owner = TerminalBuilder.builder()
                .system(false)
                .provider("jni")
                .streams(InputStream.nullInputStream(), OutputStream.nullOutputStream())
                .graphemeCluster(false)
                .paused(true)
                .build();
        pty = ((AbstractPosixTerminal) owner).getPty();
        pty.setSize(Size.of(80, 24));
        screen = pty.getMasterInput();
        attributesAtStart = pty.getAttr().toString();
    }

    @AfterEach
    void closeTerminal() throws IOException {
        process.destroyForcibly().onExit().join();
        owner.close();
    }

    private void start(Map<String, String> variables, String... args) throws IOException {
        File device = new File(((JniNativePty) pty).getName());
        ProcessBuilder command = Run.process(data, List.of(), args)
                .redirectInput(device)
                .redirectOutput(device)
                .redirectError(device);
        command.environment().put("TERM", "xterm-256color");
        command.environment().putAll(variables);
        process = command.start();
    }

    private void send(String keys) throws IOException {
        pty.getMasterOutput().write(keys.getBytes(StandardCharsets.UTF_8));
        pty.getMasterOutput().flush();
    }

    private void signal(String name) throws IOException {
        new ProcessBuilder("/bin/sh", "-c", "kill -" + name + " " + process.pid())
                .start()
                .onExit()
                .join();
    }

    private String readUntil(String text) throws IOException {
        StringBuilder seen = new StringBuilder();
        while (seen.indexOf(text) < 0) {
            int next = screen.read();
            assertThat(next).as("the next byte after %s", seen).isNotNegative();
            seen.append((char) next);
        }
        return seen.toString();
    }

    private void assertLeftAsFound() throws Exception {
        process.waitFor();
        assertThat(pty.getAttr()).hasToString(attributesAtStart);
    }

    @Test
    void arrowKeysMoveWithoutEnterAndQuitRestoresTheTerminal() throws Exception {
        start(Map.of(), "2048", "--text", "--seed", "42");
        assertThat(readUntil("new game: seed=42")).contains("48;5;");
        send("\033[D");
        readUntil("key=Left valid=yes move=left max=4 moves=1");
        send("\033a\033OB\033[1;2C\033[15~");
        assertThat(readUntil("key=F5 valid=no ignored"))
                .contains("key=Alt+A valid=no ignored", "key=Down valid=yes", "key=Right valid=yes");
        send("q");
        readUntil("(y/n)");
        send("y");

        readUntil(LEAVE_ALTERNATE_SCREEN);
        assertThat(readUntil("\n")).contains("quit: max=8 moves=3 score=8");
        assertLeftAsFound();
        assertThat(process.exitValue()).isZero();
    }

    @Test
    void mastermindIsTypedPegByPegAndAnInterruptRestoresTheTerminal() throws Exception {
        start(Map.of("NO_COLOR", "1"), "mastermind", "--text", "--seed", "7");
        readUntil("new game");
        send("2669\1773");
        readUntil("9 is not a colour here");
        send("\177" + "63\r");

        assertThat(readUntil("won: guesses=1"))
                .contains("won 1  lost 0", "4 black, 0 white")
                .doesNotContain("48;5;");
        send("\003");
        readUntil(LEAVE_ALTERNATE_SCREEN);
        assertThat(readUntil("\n")).contains("quit: turn=1/10");
        assertLeftAsFound();
    }

    @Test
    void aSmallTerminalIsToldTheSizeThatItNeedsAndPlaysNothingAndAKillRestoresIt() throws Exception {
        pty.setSize(Size.of(70, 10));
        start(Map.of(), "2048", "--text", "--size", "8");
        readUntil("needs 72x16, and the terminal is 70x10");
        send("asdw" + "q");
        readUntil("(y/n)");
        send("n");
        pty.setSize(Size.of(72, 16));
        signal("WINCH");
        readUntil("moves 0");
        signal("TERM");
        readUntil(LEAVE_ALTERNATE_SCREEN);
        assertLeftAsFound();
    }

    @Test
    void theFullScreenFollowsTheLanguageAndTheKeysButItsConsoleLinesDoNot() throws Exception {
        try (Library library =
                Sessions.in(data, Runnable::run, line -> {}, Clock.systemUTC()).library()) {
            library.settings().put(MoveKeys.SETTING, "zqsd");
        }
        start(Map.of("LANGUAGE", "it:de"), "2048", "--text", "--seed", "42");
        assertThat(readUntil("Strg+Q")).contains("new game: seed=42");
        send("\0" + "q");
        assertThat(readUntil("key=Q valid=yes move=left")).contains("key=Ctrl+@ valid=no ignored");
        send("\021" + "y");
        assertLeftAsFound();
    }

    @Test
    void aTerminalThatTheSystemDoesNotKnowIsTakenForAnXtermWithoutAWarning() throws Exception {
        start(Map.of("TERM", "xterm-unheard-of"), "2048", "--text", "--seed", "42");
        assertThat(readUntil("new game: seed=42")).contains("48;5;").doesNotContain("jline");
        send("qy");
        readUntil(LEAVE_ALTERNATE_SCREEN);
        assertLeftAsFound();
    }

    @Test
    void timeInWhichTheBoardCannotBeSeenBelongsToNoMove() throws Exception {
        start(Map.of(), "2048", "--text", "--seed", "42");
        readUntil("new game");
        Instant began = Instant.now();
        send("a");
        readUntil("moves=1");
        pty.setSize(Size.of(70, 5));
        signal("WINCH");
        readUntil("Too small");
        send("q");
        readUntil("(y/n)");
        send("n");
        readUntil("Too small");

        Instant hidden = Instant.now();
        Run.process(data, List.of(), "--version").start().waitFor();
        Duration unseen = Duration.between(hidden, Instant.now());
        pty.setSize(Size.of(80, 24));
        signal("WINCH");
        readUntil("moves 1");
        send("s");
        readUntil("moves=2");
        Duration seen = Duration.between(began, Instant.now()).minus(unseen);
        send("qy");
        process.waitFor();

        try (Library library =
                Sessions.in(data, Runnable::run, line -> {}, Clock.systemUTC()).library()) {
            assertThat(library.catalogue().entries().get(0).millis().orElseThrow())
                    .isLessThanOrEqualTo(seen.toMillis() + 1);
        }
    }

    @Test
    void newsOfTheLibraryStaysUntilTheNextKey() throws Exception {
        Files.writeString(data.resolve("library.db"), "no library ".repeat(100));
        start(Map.of(), "2048", "--text", "--seed", "42");
        readUntil("was damaged");
        send("a");
        readUntil("moves=1");

        // Only a change of size draws the whole page again.
        pty.setSize(Size.of(70, 5));
        signal("WINCH");
        readUntil("Too small");
        pty.setSize(Size.of(80, 24));
        signal("WINCH");

        assertThat(readUntil("quit")).contains("moves=1").doesNotContain("was damaged");
    }
}
