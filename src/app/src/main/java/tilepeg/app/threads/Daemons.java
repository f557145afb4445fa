package tilepeg.app.threads;

import java.util.concurrent.ThreadFactory;

/** Makes threads that never keep the program from ending. */
public final class Daemons {
    private Daemons() {}

    /** Runs some work on this thread, which meanwhile gives way to all others. */
    public static void atLowestPriority(Runnable work) {
        Thread thread = Thread.currentThread();
        int usual = thread.getPriority();
        thread.setPriority(Thread.MIN_PRIORITY);
        try {
            work.run();
        } finally {
            thread.setPriority(usual);
        }
    }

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
