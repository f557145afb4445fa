package tilepeg.app.terminal;

import java.util.List;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.InfoCmp;
import org.jspecify.annotations.Nullable;

/** A terminal that we have taken over: keys arrive one by one, and we draw on its alternate screen. */
final class Canvas {
    private final Terminal terminal;
    private final boolean coloured;
    private @Nullable Attributes found;

    Canvas(Terminal terminal, boolean colourWanted) {
        this.terminal = terminal;
        Integer colours = terminal.getNumericCapability(InfoCmp.Capability.max_colors);
        coloured = colourWanted && colours != null && colours >= 8;
    }

    synchronized void take() {
        if (found == null) {
            found = terminal.enterRawMode();

            terminal.puts(InfoCmp.Capability.enter_ca_mode);
            terminal.puts(InfoCmp.Capability.cursor_invisible);
            terminal.puts(InfoCmp.Capability.clear_screen);
        }
    }

    /** Leaves the terminal as it was found. Safe to call twice, and from a shutdown hook. */
    synchronized void release() {
        if (found != null) {
            terminal.puts(InfoCmp.Capability.cursor_normal);
            if (!terminal.puts(InfoCmp.Capability.exit_ca_mode)) {
                terminal.writer().print("\r\n");
            }
            terminal.flush();
            terminal.setAttributes(found);
            found = null;
        }
    }

    /** Writes over the last page and clears what is left of it. Clearing first would flicker. */
    synchronized void draw(List<AttributedString> page) {
        if (found == null) {
            return;
        }
        terminal.puts(InfoCmp.Capability.cursor_home);
        for (int row = 0; row < page.size(); row++) {
            AttributedString line = page.get(row);
            terminal.writer().print((row == 0 ? "" : "\r\n") + (coloured ? line.toAnsi(terminal) : line.toString()));
            terminal.puts(InfoCmp.Capability.clr_eol);
        }
        terminal.puts(InfoCmp.Capability.clr_eos);
        terminal.flush();
    }
}
