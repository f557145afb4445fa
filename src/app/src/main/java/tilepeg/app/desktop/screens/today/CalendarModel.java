package tilepeg.app.desktop.screens.today;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.library.DayBook;
import tilepeg.app.text.Words;

/** The day whose games are shown, which is today unless the player is catching up, and the week that it lies in. */
public final class CalendarModel {
    private static final int WEEK = 7;

    /** Whether a date's game was played. Only on the day itself does that count toward the streak. */
    public enum Mark {
        PLAYED,
        CAUGHT_UP,
        MISSED
    }

    /** A date of the week that is shown. */
    public record Day(LocalDate date, Mark mark, boolean chosen) {}

    private final LibraryAccess library;
    private final ObjectProperty<LocalDate> date;
    private final Live<List<Day>> week = new Live<>(List.of());
    private final Live<String> caption = new Live<>("");
    private boolean catchingUp;

    CalendarModel(LibraryAccess library) {
        this.library = library;
        date = new SimpleObjectProperty<>(library.today());
    }

    public Live<List<Day>> getWeek() {
        return week;
    }

    public Live<String> getCaption() {
        return caption;
    }

    ObservableValue<LocalDate> date() {
        return date;
    }

    /** No day after today can be chosen. */
    void choose(LocalDate wanted) {
        catchingUp = wanted.isBefore(library.today());
        date.set(catchingUp ? wanted : library.today());
        caption.set(Words.of(catchingUp ? "today.earlier" : "today.date", Words.day(date.get())));
        LocalDate chosen = date.get();
        LocalDate first =
                library.today().minusDays(ChronoUnit.DAYS.between(chosen, library.today()) / WEEK * WEEK + WEEK - 1);
        library.askOr(
                opened -> marks(opened.days(), first),
                Map.<LocalDate, Mark>of(),
                marks -> week.set(first.datesUntil(first.plusDays(WEEK))
                        .map(day -> new Day(day, marks.getOrDefault(day, Mark.MISSED), day.equals(chosen)))
                        .toList()));
    }

    void step(int days) {
        choose(date.get().plusDays(days));
    }

    /** Today follows the calendar, and an earlier day stays. */
    void refresh() {
        choose(catchingUp ? date.get() : library.today());
    }

    void backToToday() {
        catchingUp = false;
    }

    private static Map<LocalDate, Mark> marks(DayBook days, LocalDate first) {
        Map<LocalDate, Mark> marks = new HashMap<>();
        days.begunSince(first).forEach(day -> marks.put(day, Mark.CAUGHT_UP));
        days.playedSince(first).forEach(day -> marks.put(day, Mark.PLAYED));
        return marks;
    }
}
