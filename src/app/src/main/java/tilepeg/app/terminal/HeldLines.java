package tilepeg.app.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A console that holds its lines until a front end draws them. */
public final class HeldLines implements Consumer<String> {
    private final List<String> lines = new ArrayList<>();

    @Override
    public void accept(String line) {
        lines.add(line);
    }

    /** The lines since the last call. */
    List<String> take() {
        List<String> taken = List.copyOf(lines);
        lines.clear();
        return taken;
    }
}
