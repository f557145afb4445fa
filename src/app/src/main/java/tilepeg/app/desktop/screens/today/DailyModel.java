package tilepeg.app.desktop.screens.today;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.screens.GameModel;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.session.Game;
import tilepeg.app.session.daily.Challenge;
import tilepeg.app.session.daily.Daily;
import tilepeg.app.session.definition.Status;
import tilepeg.app.session.training.Rival;
import tilepeg.app.text.Fact;
import tilepeg.app.text.Messages;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** One game's deal of the day: how the player's first try stands and, once it has ended, how the coach did. */
public final class DailyModel<P extends Position<P, M>, M> {
    private final GameModel<P, M> game;
    private final Rival<P, M> rival;
    private final LatestTask worker;
    private final ObjectProperty<Optional<Game<P, M>>> tried = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Long>> coachScore = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<Boolean> ended =
            tried.map(first -> first.filter(this::hasEnded).isPresent());
    private final ObservableValue<String> verb = tried.map(
            first -> Words.of(first.filter(begun -> !begun.isEmpty()).isPresent() ? "action.continue" : "action.play"));
    private final ReadOnlyObjectWrapper<String> standing = new ReadOnlyObjectWrapper<>("");
    private final ReadOnlyObjectWrapper<List<Fact>> results = new ReadOnlyObjectWrapper<>(List.of());
    private LocalDate date = LocalDate.EPOCH;

    DailyModel(GameModel<P, M> game) {
        this.game = game;
        rival = game.reviewer().rival().orElseThrow();
        worker = new LatestTask(game.threads());
    }

    public String getTitle() {
        return Words.of(game.definition().title());
    }

    /** Once the coach has played too. */
    ObservableValue<Boolean> canShare() {
        return coachScore.map(Optional::isPresent);
    }

    public boolean isEnded() {
        return ended.getValue();
    }

    public ObservableValue<Boolean> endedProperty() {
        return ended;
    }

    public String getVerb() {
        return verb.getValue();
    }

    public ObservableValue<String> verbProperty() {
        return verb;
    }

    public String getStanding() {
        return standing.get();
    }

    public ReadOnlyObjectProperty<String> standingProperty() {
        return standing.getReadOnlyProperty();
    }

    public List<Fact> getResults() {
        return results.get();
    }

    public ReadOnlyObjectProperty<List<Fact>> resultsProperty() {
        return results.getReadOnlyProperty();
    }

    ObservableValue<Optional<P>> position() {
        return tried.map(first -> first.map(Game::position));
    }

    void refresh() {
        game.daily((today, first) -> {
            if (!today.equals(date)) {
                coachScore.set(Optional.empty());
            }
            date = today;
            tried.set(first);
            show();
            P start = Daily.start(game.definition(), today);
            if (isEnded() && coachScore.get().isEmpty()) {
                worker.run(() -> rival.score(rival.coachPlays(start)), score -> {
                    coachScore.set(Optional.of(score));
                    show();
                });
            }
        });
    }

    void stop() {
        worker.cancel();
    }

    /** A few lines for a chat. */
    String share() {
        Game<P, M> mine = tried.get().orElseThrow();
        Phrase result = Phrase.of(
                mine.assisted() ? "today.share.assisted" : "today.share.result",
                rival.inWords(rival.score(mine.position())),
                coachsResult());
        return Stream.of(
                        Stream.of(
                                Phrase.of("today.share.title", game.definition().title(), date), result),
                        rival.picture(mine.position()).stream(),
                        Stream.of(Messages.verbatim(Challenge.of(game.definition(), rival, mine.history())
                                .code())))
                .flatMap(lines -> lines)
                .map(Words::of)
                .collect(Collectors.joining("\n"));
    }

    private Phrase coachsResult() {
        return coachScore.get().map(rival::inWords).orElse(Phrase.of("today.coach.playing"));
    }

    private boolean hasEnded(Game<P, M> first) {
        return game.definition().statusOf(first) != Status.PLAYING;
    }

    private void show() {
        Optional<Game<P, M>> begun = tried.get().filter(first -> !first.isEmpty());
        standing.set(Words.of(
                isEnded()
                        ? Phrase.of("today.done")
                        : begun.map(first ->
                                        game.phrase("so-far", first.history().cursor()))
                                .orElse(game.phrase("daily"))));
        results.set(begun.filter(this::hasEnded)
                .map(first -> List.of(
                        Fact.of(
                                first.assisted() ? "today.you.assisted" : "today.you",
                                rival.inWords(rival.score(first.position()))),
                        Fact.of("today.coach", coachsResult())))
                .orElse(List.of()));
    }
}
