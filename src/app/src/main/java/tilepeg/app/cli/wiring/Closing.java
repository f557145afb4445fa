package tilepeg.app.cli.wiring;

/** Closes something once, on whichever way out comes first: the end of the work, or a signal that ends the program. */
final class Closing {
    private final Runnable close;
    private boolean done;

    private Closing(Runnable close) {
        this.close = close;
    }

    static void after(Runnable work, Runnable close) {
        Closing closing = new Closing(close);
        Thread hook = new Thread(closing::once, "closing");
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            work.run();
        } finally {
            closing.once();
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException ending) {
                // The hook has started, and finds nothing left to do.
            }
        }
    }

    /** Whoever comes second waits, so that the program does not end in the middle. */
    private synchronized void once() {
        if (!done) {
            done = true;
            close.run();
        }
    }
}
