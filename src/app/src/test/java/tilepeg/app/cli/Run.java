package tilepeg.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tilepeg.app.cli.wiring.Environment;

/** One run of the command line inside this process. */
public record Run(int status, String out, String err) {
    public static Run in(Path dataFolder, String... args) {
        return fed("", dataFolder, args);
    }

    public static Run fed(String input, Path dataFolder, String... args) {
        return fed(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), dataFolder, args);
    }

    public static Run fed(InputStream input, Path dataFolder, String... args) {
        return withGames(CliGame.ALL, input, dataFolder, args);
    }

    static Run withGames(List<CliGame> games, InputStream input, Path dataFolder, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Environment environment = new Environment(
                input,
                new PrintStream(out, true, StandardCharsets.UTF_8),
                new PrintStream(err, true, StandardCharsets.UTF_8),
                Map.of("TILEPEG_HOME", dataFolder.toString()),
                () -> false);
        int status = Main.run(environment, games, args);
        return new Run(
                status, out.toString(StandardCharsets.UTF_8), withoutProgress(err.toString(StandardCharsets.UTF_8)));
    }

    /** Whether a command tells of its progress depends on how busy the machine is. */
    public static String withoutProgress(String errors) {
        return errors.replaceAll("(?m)^tilepeg: .*: \\d+% after \\d+ s\\R", "");
    }

    /** The output's frames, each as its lines. */
    public List<List<String>> frames() {
        assertThat(out).endsWith("\n\n");
        return Stream.of(out.split("\n\n"))
                .map(frame -> List.of(frame.split("\n")))
                .toList();
    }

    /** The command that runs the program in a process of its own, with no display. */
    public static ProcessBuilder process(Path dataFolder, List<String> jvmOptions, String... args) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "--enable-native-access=ALL-UNNAMED",
                // A killed process would leave SQLite's unpacked library behind.
                "-Dorg.sqlite.tmpdir=" + dataFolder,
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(jvmOptions);
        command.add(Main.class.getName());
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("TILEPEG_HOME", dataFolder.toString());
        builder.environment().put("LANGUAGE", "en");
        builder.environment().keySet().removeAll(List.of("DISPLAY", "NO_COLOR", "JAVA_TOOL_OPTIONS"));
        return builder;
    }
}
