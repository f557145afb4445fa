package tilepeg.app.desktop.shell;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import tilepeg.app.play.Words;
import tilepeg.app.storage.Spelling;

/** Dates as the screens write them. By hand, because the JDK's formatters take long to load. */
public final class Dates {
    private Dates() {}

    /** Such as "5 Mar 2026". */
    public static String day(Instant instant) {
        LocalDate date = LocalDate.ofInstant(instant, ZoneId.systemDefault());
        return date.getDayOfMonth() + " "
                + Words.capital(Spelling.of(date.getMonth()).substring(0, 3)) + " " + date.getYear();
    }

    /** Such as "5 Mar 2026, 09:30". */
    public static String minute(Instant instant) {
        return day(instant) + ", "
                + LocalTime.ofInstant(instant, ZoneId.systemDefault())
                        .withSecond(0)
                        .withNano(0);
    }
}
