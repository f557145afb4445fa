package tilepeg.app.desktop;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Collects what JavaFX's CSS engine warns of. It logs those, and goes on. */
final class StyleWarnings extends Handler {
    /** Held here, since the log manager would let it go. */
    private final Logger logger = Logger.getLogger("javafx.css");

    private final List<String> heard = new CopyOnWriteArrayList<>();

    StyleWarnings() {
        logger.addHandler(this);
        logger.setUseParentHandlers(false);
    }

    /** Those since the last call. */
    List<String> take() {
        List<String> taken = List.copyOf(heard);
        heard.clear();
        return taken;
    }

    @Override
    public void publish(LogRecord entry) {
        heard.add(entry.getMessage());
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
