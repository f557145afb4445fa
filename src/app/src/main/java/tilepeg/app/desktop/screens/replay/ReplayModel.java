package tilepeg.app.desktop.screens.replay;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Selection;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Help;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Session;
import tilepeg.app.text.Words;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** A stored game in a session of its own, which is stepped through or played back. */
public final class ReplayModel<P extends Position<P, M>, M> {
    private final Session<P, M> session;
    private final LatestTask timer;
    private final long millisPerMove;
    private final Selection<Integer> speed =
            new Selection<>(Phrase.of("action.speed"), List.of(1, 3, 10), times -> Phrase.of("replay.times", times), 1);
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final ObjectProperty<P> position;
    private final Live<String> progress;
    private final Live<String> caption;

    /** Starts before the first move. Moves that were undone are no part of the game. */
    public ReplayModel(GameModel<P, M> game, History<P, M> history, long millisPerMove, Function<P, Phrase> captions) {
        this.millisPerMove = millisPerMove;
        session = Session.of(
                game.definition(), new Game<>(history.cut().at(0), new Purpose.Replay(), Help.NONE, false, ""));
        timer = new LatestTask(game.threads());
        position = new SimpleObjectProperty<>(session.position());
        session.listen(event -> position.set(event.game().position()));
        progress = Live.following(
                position.map(now -> Words.of(game.definition().phrase("progress", now.moves(), history.cursor()))));
        caption = Live.following(position.map(now -> Words.of(captions.apply(now))));
    }

    public int getLength() {
        return session.game().history().length();
    }

    public Selection<Integer> getSpeed() {
        return speed;
    }

    public Live<String> getProgress() {
        return progress;
    }

    public Live<String> getCaption() {
        return caption;
    }

    public Session<P, M> session() {
        return session;
    }

    public ObservableValue<Boolean> playing() {
        return playing;
    }

    ObservableValue<P> position() {
        return position;
    }

    int cursor() {
        return session.position().moves();
    }

    /** Plays on from here, or from the start if this is the end. */
    public void play() {
        if (cursor() == getLength()) {
            session.send(new Command.Seek<>(0));
        }
        playOn();
    }

    public void pause() {
        timer.cancel();
        playing.set(false);
    }

    public void jumpTo(int move) {
        pause();
        session.send(new Command.Seek<>(move));
    }

    private void playOn() {
        playing.set(cursor() < getLength());
        if (playing.get()) {
            timer.pause(millisPerMove / speed.value(), () -> {
                session.send(new Command.Redo<>());
                playOn();
            });
        }
    }
}
