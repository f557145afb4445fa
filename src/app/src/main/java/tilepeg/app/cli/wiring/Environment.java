package tilepeg.app.cli.wiring;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import tilepeg.app.text.Messages;
import tilepeg.engine.game.Phrase;

/** What the process was given: its streams, which write UTF-8 whatever the locale, and its variables. */
public record Environment(
        InputStream in, PrintStream out, PrintStream err, Map<String, String> variables, BooleanSupplier interactive) {
    private static final int FILE_TYPE = 0xF000;
    private static final int PIPE = 0x1000;
    private static final int SOCKET = 0xC000;

    public static Environment ofProcess() {
        return new Environment(
                System.in,
                stream(FileDescriptor.out),
                stream(FileDescriptor.err),
                System.getenv(),
                Environment::isTerminal);
    }

    /** Whether both input and output are a terminal. */
    private static boolean isTerminal() {
        java.io.Console console = System.console();
        try {
            // JDK 22 to 24 give a console for a pipe too, and have this method to tell the two apart.
            return console != null
                    && (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJdk) {
            return true;
        }
    }

    /** A write to a pipe fails because its reader has gone, which is no fault. Where we cannot tell, we assume a pipe. */
    public static boolean outputIsPipe() {
        try {
            int type = (Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_TYPE;
            return type == PIPE || type == SOCKET;
        } catch (IOException | UnsupportedOperationException notUnix) {
            return true;
        }
    }

    /** Writes a line and flushes it. Lines end in a line feed on every platform. */
    public void print(String line) {
        out.print(line + "\n");
        out.flush();
    }

    public void print(Phrase line) {
        print(Messages.ENGLISH.of(line));
    }

    /** Writes one line about a problem. */
    public void complain(Phrase problem) {
        err.print("tilepeg: " + Messages.ENGLISH.of(problem) + "\n");
        err.flush();
    }

    /** A Windows console is the exception: it shows bytes in its own code page. */
    private static PrintStream stream(FileDescriptor descriptor) {
        Charset charset = File.separatorChar == '\\' && isTerminal()
                ? Objects.requireNonNull(System.console()).charset()
                : StandardCharsets.UTF_8;
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(descriptor)), false, charset);
    }
}
