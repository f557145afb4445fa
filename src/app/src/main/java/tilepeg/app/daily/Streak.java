package tilepeg.app.daily;

import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;

/** Counts the days in a row on which a daily game was played. */
public final class Streak {
    private Streak() {}

    /** From one time for each day, the latest first. A day after today, from before the clock went back, still counts. */
    public static int of(List<OffsetDateTime> days, OffsetDateTime now) {
        int streak = 0;
        OffsetDateTime later = now;
        for (OffsetDateTime day : days) {
            if (!follows(day, later)) {
                break;
            }
            streak++;
            later = day;
        }
        return streak;
    }

    /** A date that a change of time zone skipped is no gap: the calendar of either zone will do. */
    private static boolean follows(OffsetDateTime earlier, OffsetDateTime later) {
        return Stream.of(
                        ChronoUnit.DAYS.between(earlier.toLocalDate(), later.toLocalDate()),
                        daysBetween(earlier, later, earlier.getOffset()),
                        daysBetween(earlier, later, later.getOffset()))
                .anyMatch(days -> days <= 1);
    }

    private static long daysBetween(OffsetDateTime earlier, OffsetDateTime later, ZoneOffset zone) {
        return ChronoUnit.DAYS.between(
                earlier.withOffsetSameInstant(zone).toLocalDate(),
                later.withOffsetSameInstant(zone).toLocalDate());
    }
}
