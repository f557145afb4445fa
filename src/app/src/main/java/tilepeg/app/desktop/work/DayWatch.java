package tilepeg.app.desktop.work;

import java.time.LocalDate;

/** Tells when a new day has begun. It keeps looking at the date, since a timer for midnight would miss sleep and travel. */
public final class DayWatch {
    private static final long LOOK_MILLIS = 1000;

    private final LibraryAccess library;
    private final Runnable newDay;
    private final LatestTask timer;

    public DayWatch(LibraryAccess library, Runnable newDay) {
        this.library = library;
        this.newDay = newDay;
        timer = new LatestTask(library.threads());
        watch(library.today());
    }

    public void stop() {
        timer.cancel();
    }

    private void watch(LocalDate last) {
        timer.pause(LOOK_MILLIS, () -> {
            LocalDate today = library.today();
            watch(today);
            if (!today.equals(last)) {
                newDay.run();
            }
        });
    }
}
