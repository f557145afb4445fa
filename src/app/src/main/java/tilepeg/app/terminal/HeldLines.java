package tilepeg.app.terminal;

import java.util.ArrayList;
import java.util.List;
import tilepeg.app.play.Console;

/** A console that holds its lines until a front end draws them. */
public final class HeldLines implements Console {
    private final List<String> lines = new ArrayList<>();

    @Override
    public void print(String line) {
        lines.add(line);
    }

    /** The lines since the last call. */
    List<String> take() {
        List<String> taken = List.copyOf(lines);
        lines.clear();
        return taken;
    }
}
