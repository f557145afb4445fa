package tilepeg.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** A script that plays the program in another process, frame by frame. */
public final class Script implements AutoCloseable {
    private final Process process;
    private final BufferedReader out;

    public Script(ProcessBuilder command) throws IOException {
        process = command.start();
        out = process.inputReader(StandardCharsets.UTF_8);
    }

    public Process process() {
        return process;
    }

    public void send(String input) throws IOException {
        process.getOutputStream().write(input.getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
    }

    /** The next frame, or as much of it as was written. */
    public List<String> frame() throws IOException {
        List<String> frame = new ArrayList<>();
        for (String line = out.readLine(); line != null && !line.isEmpty(); line = out.readLine()) {
            frame.add(line);
        }
        return frame;
    }

    public List<String> play(String input) throws IOException {
        send(input);
        return frame();
    }

    /** Ends the input, and returns what was written to standard error. */
    public String finish() throws IOException, InterruptedException {
        process.getOutputStream().close();
        // Or a full pipe would keep the process from ending.
        out.transferTo(Writer.nullWriter());
        String errors = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(errors).isZero();
        return Run.withoutProgress(errors);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
