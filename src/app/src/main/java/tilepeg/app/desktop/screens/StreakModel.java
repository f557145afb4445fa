package tilepeg.app.desktop.screens;

import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.text.Words;

/** Today's date, and the days in a row on which a daily game has been played. */
public final class StreakModel {
    private final LibraryAccess library;
    private final ReadOnlyObjectWrapper<String> offer = new ReadOnlyObjectWrapper<>(Words.of("home.today"));
    private final ReadOnlyObjectWrapper<String> days = new ReadOnlyObjectWrapper<>("");
    private final ReadOnlyObjectWrapper<String> date = new ReadOnlyObjectWrapper<>("");

    public StreakModel(LibraryAccess library) {
        this.library = library;
    }

    public String getDays() {
        return days.get();
    }

    public ReadOnlyObjectProperty<String> daysProperty() {
        return days.getReadOnlyProperty();
    }

    public String getDate() {
        return date.get();
    }

    public ReadOnlyObjectProperty<String> dateProperty() {
        return date.getReadOnlyProperty();
    }

    public String getOffer() {
        return offer.get();
    }

    public ReadOnlyObjectProperty<String> offerProperty() {
        return offer.getReadOnlyProperty();
    }

    public void refresh() {
        library.askOr(
                opened -> opened.days().isTodayPlayed(),
                false,
                played -> offer.set(Words.of(played ? "home.today.played" : "home.today")));
        library.ask(
                opened -> opened.days().today(),
                today -> date.set(Words.of("today.date", Words.day(today))),
                never -> {});
        library.askOr(
                opened -> opened.days().streak(),
                0,
                count -> days.set(count == 0 ? "" : Words.of("today.streak", count)));
    }
}
