package tilepeg.app.threads;

import java.util.concurrent.ThreadFactory;

/** Makes threads that never keep the program from ending. */
public final class Daemons {
    private Daemons() {}

    public static ThreadFactory named(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    public static void start(String name, Runnable work) {
        named(name).newThread(work).start();
    }
}
