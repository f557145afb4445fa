package tilepeg.app.terminal;

import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;
import org.jline.utils.ShutdownHooks;
import org.jspecify.annotations.Nullable;
import tilepeg.app.input.Key;
import tilepeg.app.input.MoveKeys;
import tilepeg.app.library.Library;
import tilepeg.app.library.database.Notice;
import tilepeg.app.session.Command;
import tilepeg.app.session.Keymap;
import tilepeg.app.text.Tokens;
import tilepeg.app.text.Words;

/** Plays in a terminal: each key acts at once, and the whole page is drawn again. */
public final class FullScreen {
    /** Signals and notices only set a flag, which the loop sees this often, so that one thread does all the drawing. */
    private static final long POLL_MILLIS = 100;

    private static final Key INTERRUPT = new Key("Ctrl+C");
    private static final Key SUSPEND = new Key("Ctrl+Z");

    private final Terminal terminal;
    private final Canvas canvas;

    private final HeldLines console;
    private final AtomicBoolean stale = new AtomicBoolean(true);
    private final AtomicBoolean suspending = new AtomicBoolean();
    private volatile boolean interrupted;
    private final AtomicReference<@Nullable Notice> notice = new AtomicReference<>();

    private FullScreen(Terminal terminal, HeldLines console, boolean colourWanted) {
        this.terminal = terminal;

        this.console = console;
        canvas = new Canvas(terminal, colourWanted);
    }

    /** Opens a game, and plays until the player quits. False, with nothing done, if the terminal cannot move its cursor. */
    public static boolean play(Supplier<TextGame> opener, HeldLines console, Library library, boolean colourWanted)
            throws IOException {
        // In the linked image JLine's library lies beside the runtime's own, and so needs no temporary folder.
        System.setProperty("library.jline.path", System.getProperty("sun.boot.library.path", ""));
        // JLine would take Ctrl+Space for Ctrl+C. The keys that stand for signals are read here instead.
        System.setProperty(TerminalBuilder.PROP_SOFTWARE_SIGNALS, "false");
        // Over SSH the far side often lacks a newer terminal's description. They all understand xterm's.
        Optional.ofNullable(System.getenv("TERM"))
                .ifPresent(type -> InfoCmp.setDefaultInfoCmp(type, () -> InfoCmp.getDefaultInfoCmp("xterm-256color")));
        // JLine closes its terminal when the program is killed. Ours is ahead in its list, and can still write to it.
        CompletableFuture<Canvas> canvas = new CompletableFuture<>();
        ShutdownHooks.add(() -> canvas.thenAccept(Canvas::release));
        try (Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .provider("jni")
                .dumb(true)
                .graphemeCluster(false)
                .encoding(StandardCharsets.UTF_8)
                .build()) {
            if (terminal.getStringCapability(InfoCmp.Capability.cursor_home) == null) {
                return false;
            }
            FullScreen screen = new FullScreen(terminal, console, colourWanted);
            canvas.complete(screen.canvas);
            screen.run(opener, library);
            return true;
        }
    }

    private void run(Supplier<TextGame> opener, Library library) throws IOException {
        library.onNotice(news -> {
            notice.set(news);
            stale.set(true);
        });
        terminal.handle(Terminal.Signal.INT, signal -> interrupted = true);
        terminal.handle(Terminal.Signal.WINCH, signal -> stale.set(true));
        terminal.handle(Terminal.Signal.TSTP, signal -> suspending.set(true));

        TextGame game = opener.get();
        try {
            canvas.take();
            loop(
                    game,
                    Tokens.read(MoveKeys.class, library.settings().all().get(MoveKeys.SETTING))
                            .orElse(MoveKeys.WASD));
        } catch (EOFException gone) {
            // The terminal was closed. The game is saved, and there is nobody left to tell.
            return;
        } finally {
            canvas.release();
        }
        console.take().stream().reduce((earlier, later) -> later).ifPresent(terminal.writer()::println);
        terminal.flush();
    }

    private void loop(TextGame game, MoveKeys chosen) throws IOException {
        KeyDecoder keys = new KeyDecoder(terminal.reader());
        List<String> lines = console.take();
        boolean shown = true;
        while (true) {
            if (suspending.getAndSet(false)) {
                game.session().setInView(false);
                suspend();
            }
            if (stale.getAndSet(false)) {
                // A terminal that does not know its size says zero.
                int columns =
                        terminal.getSize().getColumns() > 0 ? terminal.getSize().getColumns() : 80;
                int rows = terminal.getSize().getRows() > 0 ? terminal.getSize().getRows() : 24;
                Page page = Page.compose(
                        game,
                        chosen,
                        lines,
                        Optional.ofNullable(notice.get()).map(news -> Words.sentence(news.text())),
                        columns,
                        rows);
                canvas.draw(page.lines());
                shown = page.showsBoard();
                game.session().setInView(shown);
            }
            Optional<Key> key = keys.next(POLL_MILLIS);
            if (interrupted || key.equals(Optional.of(INTERRUPT))) {
                game.session().send(new Command.Interrupt<>());
                return;
            }
            if (key.equals(Optional.of(SUSPEND))) {
                suspending.set(true);
                continue;
            }
            // Where the board cannot be seen, nothing is played, but the player can still leave.
            if (key.isPresent()
                    && (shown
                            || chosen.quit().has(key.get())
                            || game.session().question().isPresent())) {
                notice.updateAndGet(read -> read != null && read.kind() == Notice.Kind.NOT_SAVING ? read : null);
                type(game, chosen, key.get());
                if (game.session().hasQuit()) {
                    return;
                }
                lines = console.take();
                stale.set(true);
            }
        }
    }

    private static void type(TextGame game, MoveKeys chosen, Key key) {
        Keymap<?, ?> keymap = game.keymap(chosen);
        if (game.session().question().isPresent()
                || key.asDigit().filter(keymap::press).isEmpty()) {
            keymap.type(key, chosen.quit());
        }
    }

    /**
     * Hands the terminal back to the shell until it resumes us. Java cannot send the signal, which goes to the whole
     * process group, as a terminal's would: the shell waits for a script that started us, too.
     */
    private void suspend() throws IOException {
        canvas.release();
        Terminal.SignalHandler ours = terminal.handle(Terminal.Signal.TSTP, Terminal.SignalHandler.SIG_DFL);
        new ProcessBuilder("/bin/sh", "-c", "kill -TSTP 0").start().onExit().join();
        terminal.handle(Terminal.Signal.TSTP, ours);
        canvas.take();
        stale.set(true);
    }
}
