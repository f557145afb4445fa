package tilepeg.app.desktop.screens;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.session.Event;
import tilepeg.app.session.Game;
import tilepeg.app.session.Mode;
import tilepeg.app.session.Session;
import tilepeg.app.session.daily.Challenge;
import tilepeg.app.session.daily.Daily;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.training.Rival;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** What sets the game in a session apart, such as "Practice · Assisted", "Daily", or a challenge's result to beat. */
final class MarksModel<P extends Position<P, M>, M> {
    private final LibraryAccess library;
    private final GameDefinition<P, M> definition;
    private final Optional<Rival<P, M>> rival;
    private final Session<P, M> session;
    private final StringProperty marks = new SimpleStringProperty("");
    private final BooleanProperty daily = new SimpleBooleanProperty();
    private Optional<Phrase> occasion = Optional.empty();

    MarksModel(
            LibraryAccess library,
            GameDefinition<P, M> definition,
            Optional<Rival<P, M>> rival,
            Session<P, M> session) {
        this.library = library;
        this.definition = definition;
        this.rival = rival;
        this.session = session;
        session.listen(event -> {
            if (event instanceof Event.Started) {
                findOccasion(event.game());
            }
            show();
        });
    }

    ObservableValue<String> marks() {
        return marks;
    }

    ObservableValue<Boolean> daily() {
        return daily;
    }

    /** The latest challenge is kept, so that its game is known again when it is resumed. */
    void expect(Challenge challenge) {
        library.tell(opened -> opened.settings().put(setting(), challenge.code()));
    }

    private void findOccasion(Game<P, M> game) {
        P start = game.history().start();
        occasion = Daily.dateOf(definition, game).map(date -> Phrase.of("mark.daily"));
        daily.set(occasion.isPresent());
        rival.filter(unused -> game.mode() == Mode.PRACTICE)
                .ifPresent(known -> library.ask(
                        opened -> Optional.ofNullable(opened.settings().all().get(setting()))
                                .map(Challenge::read)
                                .filter(challenge ->
                                        known.start(challenge.start()).equals(start)),
                        challenge -> {
                            if (session.game().history().start().equals(start)) {
                                occasion = challenge.map(found -> found.score() == 0
                                        ? Phrase.of("mark.challenge")
                                        : Phrase.of("mark.to-beat", known.inWords(found.score())));
                                show();
                            }
                        },
                        unreadable -> {}));
    }

    /** A result to beat says more than that the game is practice. */
    private void show() {
        Game<P, M> game = session.game();
        Stream<Phrase> usual = (occasion.isPresent() ? Mode.PLAYED : game.mode()).marks(game.assisted()).stream();
        marks.set(Stream.concat(occasion.stream(), usual)
                .map(mark -> Words.capitalised(Words.of(mark)))
                .collect(Collectors.joining(" · ")));
    }

    private String setting() {
        return "challenge-" + definition.name();
    }
}
