package tilepeg.app.desktop.screens.home;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.games.LearningModel;
import tilepeg.app.learn.NextStep;
import tilepeg.app.library.Library;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** What the home screen says of learning: what is waiting, and the next step in the game that was last played. */
public final class OffersModel {
    /** A next step, and its game. */
    record Offer(LearningModel<?, ?> game, NextStep step, long due, boolean isUnfinished) {}

    private final List<LearningModel<?, ?>> games;
    private final ObjectProperty<Optional<Offer>> offer = new SimpleObjectProperty<>(Optional.empty());
    private final Live<String> learn = Live.following(
            offer.map(known -> Words.of(known.map(OffersModel::waiting).orElse(Phrase.of("home.learn")))));

    OffersModel(List<LearningModel<?, ?>> games) {
        this.games = games;
    }

    public Live<String> getLearn() {
        return learn;
    }

    ObservableValue<Optional<Offer>> offer() {
        return offer;
    }

    void refresh() {
        games.get(0).library().askOr(opened -> Optional.of(fetch(opened)), Optional.<Offer>empty(), offer::set);
    }

    private Offer fetch(Library opened) {
        LearningModel<?, ?> latest = LearningModel.latest(games, opened);
        List<GameDefinition<?, ?>> all = games.stream()
                .<GameDefinition<?, ?>>map(game -> game.coach().definition())
                .toList();
        return new Offer(
                latest,
                latest.nextStep(opened, opened.usualProfile(latest.coach())),
                all.stream().mapToLong(game -> opened.drills(game).dueCount()).sum(),
                all.stream()
                        .anyMatch(game -> opened.attempts(game).lastUnfinished().isPresent()));
    }

    private static Phrase waiting(Offer offer) {
        return offer.due > 0
                ? Phrase.of("learn.due", offer.due)
                : Phrase.of(offer.isUnfinished ? "learn.unfinished" : "home.learn");
    }
}
