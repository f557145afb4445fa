package tilepeg.app.desktop.screens.today;

import java.time.LocalDate;
import java.util.List;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.library.Library;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** Today's date, and the days in a row on which a daily game has been played. */
public final class StreakModel {
    private static final int WEEK = 7;

    /** A date, and whether it counts. */
    public record Day(LocalDate date, boolean played) {}

    private final LibraryAccess library;
    private final List<GameModel<?, ?>> games;
    /** It ends with today. */
    private final Live<List<Day>> week = new Live<>(List.of());

    private final Live<String> offer = new Live<>(Words.of("home.today"));
    private final Live<String> days = new Live<>("");
    private final Live<String> date = new Live<>("");

    public StreakModel(LibraryAccess library, List<GameModel<?, ?>> games) {
        this.games = games;
        this.library = library;
    }

    public Live<String> getDays() {
        return days;
    }

    public Live<String> getDate() {
        return date;
    }

    public Live<String> getOffer() {
        return offer;
    }

    public Live<List<Day>> getWeek() {
        return week;
    }

    public void refresh() {
        library.ask(StreakModel::weekOf, this::show, never -> {});
        library.askOr(this::offerOf, Phrase.of("home.today"), phrase -> offer.set(Words.of(phrase)));
        library.askOr(
                opened -> opened.days().streak(),
                0,
                count -> days.set(count == 0 ? "" : Words.of("today.streak", count)));
    }

    private void show(List<Day> fetched) {
        Day today = fetched.get(WEEK - 1);
        week.set(fetched);
        date.set(Words.of("today.date", Words.day(today.date())));
    }

    private Phrase offerOf(Library opened) {
        List<Phrase> open = games.stream()
                .map(GameModel::definition)
                .filter(game -> !opened.days().hasEnded(game, opened.days().today()))
                .map(GameDefinition::title)
                .toList();
        if (open.isEmpty()) {
            return Phrase.of("home.today.played");
        }
        return open.size() == games.size() ? Phrase.of("home.today") : Phrase.of("home.today.open", open);
    }

    private static List<Day> weekOf(Library opened) {
        LocalDate first = opened.days().today().minusDays(WEEK - 1);
        List<LocalDate> played =
                opened.attempt(() -> opened.days().playedSince(first)).orElse(List.of());
        return first.datesUntil(first.plusDays(WEEK))
                .map(day -> new Day(day, played.contains(day)))
                .toList();
    }
}
