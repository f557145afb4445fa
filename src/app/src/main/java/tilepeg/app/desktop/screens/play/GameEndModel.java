package tilepeg.app.desktop.screens.play;

import java.util.Optional;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Medal;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** What is said at the end of a game: what it achieved, against a friend's result, the day's stars or the player's best. */
final class GameEndModel<P extends Position<P, M>, M> {
    private final GameDefinition<P, M> definition;
    private final ObservableValue<Optional<Game<P, M>>> ended;
    private final ObjectProperty<Long> bestOfTheOthers = new SimpleObjectProperty<>(0L);
    private final ObservableValue<Message> message;

    /** The game itself says what was achieved. */
    GameEndModel(GameModel<P, M> source, ObservableValue<Message> achieved) {
        definition = source.definition();
        ended = source.inPlay()
                .map(shown -> shown.filter(game -> game.position().isOver()));
        ended.subscribe(game -> game.ifPresent(over -> source.bestScore(bestOfTheOthers::set)));
        message = Bindings.createObjectBinding(
                () -> ended.getValue()
                        .map(game -> judged(game, achieved.getValue()))
                        .orElse(Message.NONE),
                ended,
                achieved,
                bestOfTheOthers);
    }

    ObservableValue<Message> message() {
        return message;
    }

    ObservableValue<Boolean> isOver() {
        return ended.map(Optional::isPresent);
    }

    ObservableValue<Boolean> canReview() {
        return is(game -> game.history().cursor() > 0);
    }

    ObservableValue<Boolean> isDaily() {
        return is(game -> game.purpose() instanceof Purpose.Daily);
    }

    /** Whether others have had the same deal, so that the next thing is to tell them. */
    ObservableValue<Boolean> isToShare() {
        return is(game -> game.purpose() instanceof Purpose.Daily || game.purpose() instanceof Purpose.Challenge);
    }

    ObservableValue<Integer> stars() {
        return ended.map(shown -> shown.flatMap(this::medal).map(Medal::stars).orElse(0));
    }

    private ObservableValue<Boolean> is(Predicate<Game<P, M>> condition) {
        return ended.map(shown -> shown.filter(condition).isPresent());
    }

    private Optional<Medal> medal(Game<P, M> game) {
        return definition
                .medal(definition.score(game.position()), definition.measures(game.position()))
                .filter(unused -> game.purpose() instanceof Purpose.Daily);
    }

    private Message judged(Game<P, M> game, Message achieved) {
        long score = definition.score(game.position());
        if (game.purpose() instanceof Purpose.Challenge challenge) {
            int lead = Integer.signum(definition.compare(score, challenge.toBeat()));
            Phrase scores = Phrase.of(
                    "ending.challenge.scores",
                    definition.scoreInWords(score),
                    definition.scoreInWords(challenge.toBeat()));
            return Message.of(
                    lead > 0 ? Message.Tone.REWARD : Message.Tone.INFO,
                    Phrase.of("ending.challenge", lead),
                    game.assisted() ? scores.then(Phrase.of("ending.challenge.helped")) : scores);
        }
        Optional<Medal> medal = medal(game);
        if (medal.isPresent()) {
            return adding(achieved, achieved.tone(), medal.get().next());
        }
        long best = bestOfTheOthers.get();
        if (!game.purpose().counts() || score == 0) {
            return achieved;
        }
        if (game.assisted()) {
            return adding(achieved, achieved.tone(), Phrase.of("ending.helped"));
        }
        int lead = Integer.signum(definition.compare(score, best));
        return best == 0
                ? adding(achieved, achieved.tone(), Phrase.of("ending.first"))
                : adding(
                        achieved,
                        lead > 0 ? Message.Tone.REWARD : achieved.tone(),
                        Phrase.of("ending.best", lead, definition.scoreInWords(best)));
    }

    private static Message adding(Message achieved, Message.Tone tone, Phrase more) {
        return new Message(tone, achieved.title(), Words.of("lines", achieved.detail(), more));
    }
}
