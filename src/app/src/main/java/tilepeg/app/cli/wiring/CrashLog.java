package tilepeg.app.cli.wiring;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import tilepeg.app.text.FileFaults;
import tilepeg.engine.game.Phrase;

/** Keeps the details of failures that nobody foresaw, so that a player can pass them on. */
final class CrashLog {
    /** A failure that repeats with every frame must not fill the disk. */
    private static final long LARGEST_BYTES = 1 << 20;

    private final Path file;

    CrashLog(Path dataFolder) {
        file = dataFolder.toAbsolutePath().resolve("errors.log");
    }

    /** Writes a failure down, and returns what to tell the player. */
    Phrase record(Throwable failure) {
        return append(file, failure);
    }

    private static synchronized Phrase append(Path file, Throwable failure) {
        StringWriter entry = new StringWriter();
        entry.write(Instant.now() + ", Java " + Runtime.version() + ", " + System.getProperty("os.name") + "\n");
        failure.printStackTrace(new PrintWriter(entry));
        try {
            Files.createDirectories(file.getParent());
            boolean full = Files.exists(file) && Files.size(file) > LARGEST_BYTES;
            Files.write(
                    file,
                    entry.toString().getBytes(StandardCharsets.UTF_8),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE,
                    full ? StandardOpenOption.TRUNCATE_EXISTING : StandardOpenOption.APPEND);
            return Phrase.of("crash.logged", file);
        } catch (IOException unwritable) {
            return Phrase.of("crash.unlogged", failure, file, FileFaults.reason(unwritable));
        }
    }
}
