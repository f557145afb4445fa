package tilepeg.app.desktop.games.twenty48;

import java.util.Optional;
import java.util.function.LongConsumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.games.Rewards;
import tilepeg.app.desktop.sound.Sound;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.games.twenty48.words.Twenty48Phrases;
import tilepeg.app.session.Event;
import tilepeg.app.session.Game;
import tilepeg.app.session.definition.Totals;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** Rewards a move: its points, and a celebration for a large new tile or a record. The coach's moves earn none. */
final class CheerModel {
    private static final long FIRST_TILE_TO_CHEER = 512;

    private final ObjectProperty<Optional<Message>> message = new SimpleObjectProperty<>(Optional.empty());
    private Rewards rewards = Rewards.NONE;
    private LongConsumer points = gained -> {};
    private LongConsumer triumph = tile -> {};
    private int cheeredAt;

    ObservableValue<Optional<Message>> message() {
        return message;
    }

    void showWith(Rewards shown, LongConsumer gains, LongConsumer wins) {
        rewards = shown;
        triumph = wins;
        points = gains;
    }

    /** The records are those before the event, among the games that had help or those that had none, as this one. */
    void follow(Event<Twenty48, Direction> event, Totals records) {
        int moves = event.game().position().moves();
        if (event instanceof Event.Started
                || moves < cheeredAt
                || moves >= cheeredAt + Twenty48Phrases.MOVES_TO_CELEBRATE) {
            message.set(Optional.empty());
        }
        if (event instanceof Event.Moved<Twenty48, Direction> moved
                && !moved.stamp().isCoachs()) {
            reward(moved.before(), event.game(), records);
        } else if (event instanceof Event.Redone<Twenty48, Direction> redone) {
            reward(redone.before(), event.game(), records);
        }
    }

    private void reward(Twenty48 before, Game<Twenty48, Direction> game, Totals records) {
        Twenty48 now = game.position();
        long tile = now.board().largestTile();
        long best = records.best(Twenty48Definition.SCORE);
        if (now.score() > before.score()) {
            points.accept(now.score() - before.score());
        }
        if (now.isWon() && !before.isWon()) {
            triumph.accept(tile);
            cheer(now, Phrase.of("2048.won", tile), Phrase.of("2048.cheer.win", now.moves(), 2 * tile));
        } else if (tile >= Math.min(FIRST_TILE_TO_CHEER, now.goal())
                && tile > before.board().largestTile()) {
            boolean first = game.purpose().counts() && tile > records.best(Twenty48Definition.TILE);
            cheer(
                    now,
                    Phrase.of("2048.won", tile),
                    Phrase.of(first ? "2048.cheer.first" : "2048.cheer.next", 2 * tile));
        } else if (game.purpose().counts() && !game.assisted() && before.score() < best && now.score() > best) {
            cheer(now, Phrase.of("2048.cheer.record"), Phrase.of("2048.cheer.record.was", best));
        } else if (now.score() > before.score()) {
            rewards.play(Sound.MERGE);
        }
    }

    private void cheer(Twenty48 now, Phrase title, Phrase detail) {
        cheeredAt = now.moves();
        message.set(Optional.of(Message.of(Message.Tone.REWARD, title, detail)));
        rewards.celebrate();
    }
}
