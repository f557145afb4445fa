package tilepeg.app.desktop.screens.today;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.daily.Challenge;
import tilepeg.app.daily.DailyDeal;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.library.DayBook;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Fact;
import tilepeg.app.text.Messages;
import tilepeg.app.text.Words;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** One game's deal of the day: how the player's first try stands and, once it has ended, how the coach did. */
public final class DailyModel<P extends Position<P, M>, M> {
    private final GameModel<P, M> game;
    private final GameDefinition<P, M> definition;
    private final LatestTask worker;
    private final ObjectProperty<Optional<DayBook.FirstTry<P, M>>> tried = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Long>> coachScore = new SimpleObjectProperty<>(Optional.empty());
    private final Live<Boolean> ended = Live.following(
            tried.map(first -> first.filter(DayBook.FirstTry::ended).isPresent()));
    private final Live<String> verb = Live.following(tried.map(first ->
            Words.of(first.filter(begun -> !begun.game().isEmpty()).isPresent() ? "action.continue" : "action.play")));
    private final Live<String> standing = new Live<>("");
    private final Live<List<Fact>> results = new Live<>(List.of());
    private LocalDate date;

    DailyModel(GameModel<P, M> game) {
        this.game = game;
        definition = game.definition();
        date = game.today();
        worker = new LatestTask(game.threads());
    }

    public String getTitle() {
        return Words.of(definition.title());
    }

    /** Once the coach has played too. */
    ObservableValue<Boolean> canShare() {
        return coachScore.map(Optional::isPresent);
    }

    public Live<Boolean> getEnded() {
        return ended;
    }

    public Live<String> getVerb() {
        return verb;
    }

    public Live<String> getStanding() {
        return standing;
    }

    public Live<List<Fact>> getResults() {
        return results;
    }

    ObservableValue<Optional<P>> position() {
        return tried.map(first -> first.map(begun -> begun.game().position()));
    }

    /** The date that is shown, which the buttons act on. */
    LocalDate date() {
        return date;
    }

    void refresh() {
        game.daily((today, first) -> {
            if (!today.equals(date)) {
                coachScore.set(Optional.empty());
            }
            date = today;
            tried.set(first);
            show();
            P start = DailyDeal.start(definition, today);
            if (ended.get() && coachScore.get().isEmpty()) {
                worker.run(
                        () -> definition.score(History.from(start)
                                .playedOn(Integer.MAX_VALUE, game.coach()::choose)
                                .position()),
                        score -> {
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
        DayBook.FirstTry<P, M> mine = tried.get().orElseThrow();
        Phrase result = Phrase.of(
                mine.assisted() ? "today.share.assisted" : "today.share.result",
                definition.scoreInWords(mine.score()),
                coachsResult());
        return Stream.of(
                        Stream.of(Phrase.of("today.share.title", definition.title(), date), result),
                        definition.shareLines(mine.game().position()).stream(),
                        Stream.of(Messages.verbatim(
                                Challenge.of(definition, mine.game().history()).code())))
                .flatMap(lines -> lines)
                .map(Words::of)
                .collect(Collectors.joining("\n"));
    }

    private Phrase coachsResult() {
        return coachScore.get().map(definition::scoreInWords).orElse(Phrase.of("today.coach.playing"));
    }

    private void show() {
        Optional<DayBook.FirstTry<P, M>> begun =
                tried.get().filter(first -> !first.game().isEmpty());
        standing.set(Words.of(
                ended.get()
                        ? Phrase.of("today.done")
                        : begun.map(first -> definition.phrase(
                                        "so-far", first.game().history().cursor()))
                                .orElse(definition.phrase("daily"))));
        results.set(begun.filter(DayBook.FirstTry::ended)
                .map(first -> List.of(
                        Fact.of(
                                first.assisted() ? "today.you.assisted" : "today.you",
                                definition.scoreInWords(first.score())),
                        Fact.of("today.coach", coachsResult())))
                .orElse(List.of()));
    }
}
