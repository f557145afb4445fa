package tilepeg.app.desktop.screens.today;

import java.util.List;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.library.Library;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** The days in a row on which a daily game has been played, and what is left of today's. */
public final class StreakModel {
    private final LibraryAccess library;
    private final List<GameModel<?, ?>> games;
    private final Live<String> offer = new Live<>(Words.of("home.today"));
    private final Live<String> days = new Live<>("");

    public StreakModel(LibraryAccess library, List<GameModel<?, ?>> games) {
        this.games = games;
        this.library = library;
    }

    public Live<String> getDays() {
        return days;
    }

    public Live<String> getOffer() {
        return offer;
    }

    public void refresh() {

        library.askOr(this::offerOf, Phrase.of("home.today"), phrase -> offer.set(Words.of(phrase)));
        library.askOr(
                opened -> opened.days().streak(),
                0,
                count -> days.set(count == 0 ? "" : Words.of("today.streak", count)));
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
}
