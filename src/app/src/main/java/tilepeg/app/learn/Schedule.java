package tilepeg.app.learn;

import java.time.LocalDate;

/**
 * When a drill comes back.
 *
 * @param successes how often in a row it has been solved when it was due
 */
public record Schedule(int successes, LocalDate due) {
    /** The days until it is due again, by the successes in a row. */
    private static final int[] DAYS = {1, 3, 7, 16, 35, 80, 180};

    /** Solving a drill before it is due proves little, and changes nothing. */
    public Schedule after(boolean solved, LocalDate today) {
        if (solved && today.isBefore(due)) {
            return this;
        }
        int run = solved ? successes + 1 : 0;
        return new Schedule(run, today.plusDays(DAYS[Math.min(run, DAYS.length - 1)]));
    }
}
