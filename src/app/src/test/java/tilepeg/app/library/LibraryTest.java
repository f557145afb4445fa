package tilepeg.app.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tilepeg.app.cli.Run;
import tilepeg.app.cli.Script;
import tilepeg.app.library.database.Siblings;
import tilepeg.app.library.records.Entry;

/** The base of the tests that really cause a fault of the library, in this process or in another. */
@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class LibraryTest {
    static final boolean ROOT = System.getProperty("user.name").equals("root");

    @TempDir
    Path data;

    @TempDir
    Path elsewhere;

    Path file() {
        return data.resolve("library.db");
    }

    Connection outsider() throws SQLException {
        return DriverManager.getConnection("jdbc:sqlite:" + file());
    }

    void tamper(String sql) throws SQLException {
        try (Connection connection = outsider()) {
            connection.createStatement().executeUpdate(sql);
        }
    }

    Run play(String keys, String seed) {
        return Run.fed(keys, data, "2048", "--text", "--seed", seed, "--size", "8");
    }

    Script script(String... args) throws IOException {
        return new Script(process(args));
    }

    /** A process that the permissions of files hold for, even if the tests run as root. */
    ProcessBuilder process(String... args) {
        ProcessBuilder builder =
                Run.process(data, List.of("-Dorg.sqlite.tmpdir=" + elsewhere, "-Djava.io.tmpdir=" + elsewhere), args);
        if (OS.LINUX.isCurrentOs()) {
            // A shell starts its background jobs with SIGINT ignored, and the tests may be one.
            builder.command().addAll(0, List.of("env", "--default-signal"));
            if (ROOT) {
                builder.command().addAll(0, List.of("setpriv", "--bounding-set=-dac_override,-fowner"));
            }
        }
        return builder;
    }

    List<Entry> entries() {
        return entriesIn(data);
    }

    static List<Entry> entriesIn(Path folder) {
        try (Library library = new Library(folder, Duration.ofSeconds(5), Clock.systemUTC(), Sessions.GAMES)) {
            return library.catalogue().entries();
        }
    }

    /** All that the library holds, but for what is made again. */
    static List<String> contents(Path folder) throws SQLException {
        List<String> rows = new ArrayList<>();
        try (Library library = new Library(folder, Duration.ofSeconds(5), Clock.systemUTC(), Sessions.GAMES)) {
            for (String table : List.of("games", "moves", "measures", "drills", "days", "settings")) {
                library.read(sql -> rows.addAll(sql.list("SELECT * FROM " + table, row -> {
                    StringBuilder text = new StringBuilder(table);
                    for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
                        text.append('|').append(row.getString(column));
                    }
                    return text.toString();
                })));
            }
        }
        return rows;
    }

    static List<Path> backupsIn(Path folder) {
        return Siblings.in(folder.resolve("backups")).stream()
                .filter(file -> file.toString().endsWith(".db"))
                .sorted()
                .toList();
    }

    static void limitFiles(Script script, String bytes) throws Exception {
        command("prlimit", "--pid", Long.toString(script.process().pid()), "--fsize=" + bytes + ":");
    }

    static void command(String... words) throws Exception {
        assertThat(new ProcessBuilder(words).start().waitFor()).as(words[0]).isZero();
    }
}
