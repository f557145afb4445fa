package tilepeg.app.desktop.twenty48;

import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.shell.Background;
import tilepeg.app.desktop.shell.Message;
import tilepeg.app.play.Key;
import tilepeg.app.play.twenty48.Twenty48Play;
import tilepeg.app.storage.Spelling;
import tilepeg.coach.twenty48.Lookahead;
import tilepeg.coach.twenty48.MoveHint;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;

/** Hints and autoplay. The coach works off the UI thread and is dropped when the board changes, so a move never waits. */
final class Coaching {
    /** How fast autoplay goes. */
    enum Speed {
        WATCHABLE(350),
        BRISK(80),
        FASTEST(0);

        private final int millis;

        Speed(int millis) {
            this.millis = millis;
        }
    }

    private final Twenty48Play play;
    private final Background worker = new Background();
    private final PauseTransition pause = new PauseTransition();
    private final BooleanProperty keptOn = new SimpleBooleanProperty();
    private final BooleanProperty autoplay = new SimpleBooleanProperty();
    private final ObjectProperty<Speed> speed = new SimpleObjectProperty<>(Speed.WATCHABLE);
    private final ReadOnlyObjectWrapper<Optional<MoveHint>> hint = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Direction>> arrow = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Message>> message = new ReadOnlyObjectWrapper<>(Optional.empty());
    private boolean coachIsMoving;
    private boolean hasAnswered;

    Coaching(Twenty48Play play) {
        this.play = play;
        pause.setOnFinished(event -> thinkOfMove());
        keptOn.addListener((observed, old, now) -> refresh());
        autoplay.addListener((observed, old, now) -> refresh());
        speed.addListener((observed, old, now) -> refresh());
    }

    /** Whether each new board gets a hint unasked. */
    BooleanProperty keptOn() {
        return keptOn;
    }

    BooleanProperty autoplay() {
        return autoplay;
    }

    /** While hints are kept on, the last one stays until the next is ready, so that the panel does not flicker. */
    ObservableValue<Optional<MoveHint>> hint() {
        return hint.getReadOnlyProperty();
    }

    /** The best move on the present board, once it is known. */
    ObservableValue<Optional<Direction>> arrow() {
        return arrow.getReadOnlyProperty();
    }

    ObservableValue<Optional<Message>> message() {
        return message.getReadOnlyProperty();
    }

    void nextSpeed() {
        speed.set(Speed.values()[(speed.get().ordinal() + 1) % Speed.values().length]);
    }

    void askHint() {
        autoplay.set(false);
        Board board = play.position().board();
        if (!hasAnswered) {
            say("", "The coach is waking up.");
        }
        worker.run(
                () -> play.reviewer().coach().hint(board, Lookahead.USUAL),
                found -> {
                    hasAnswered = true;
                    play.markAssisted();
                    message.set(Optional.empty());
                    hint.set(Optional.of(found));
                    arrow.set(found.best());
                },
                this::fail);
    }

    /** Follows a change of the board. Unless the coach made it, the player has taken over. */
    void boardChanged() {
        autoplay.set(autoplay.get() && coachIsMoving && !play.position().isOver());
        refresh();
    }

    /** Stops autoplay and drops a hint that is on its way, while the board is out of the player's reach. */
    void setAway(boolean away) {
        autoplay.set(false);
        refresh();
        if (away) {
            worker.cancel();
        }
    }

    /** Turns everything off, so that help for one game never marks the next as assisted. */
    void stop() {
        autoplay.set(false);
        keptOn.set(false);
        refresh();
    }

    private void refresh() {
        worker.cancel();
        pause.stop();
        arrow.set(Optional.empty());
        boolean hints = keptOn.get() && !autoplay.get() && !play.position().isOver();
        if (!hints) {
            hint.set(Optional.empty());
        }
        if (autoplay.get()) {
            say("Autoplay: " + Spelling.of(speed.get()), "Any move key stops it.");
            pause.setDuration(javafx.util.Duration.millis(speed.get().millis));
            if (speed.get().millis > 0 && coachIsMoving) {
                pause.play();
            } else {
                thinkOfMove();
            }
        } else {
            message.set(Optional.empty());
            if (hints) {
                askHint();
            }
        }
    }

    private void thinkOfMove() {
        Board board = play.position().board();
        worker.run(() -> play.reviewer().coach().bestMove(board), this::move, this::fail);
    }

    private void move(Optional<Direction> best) {
        if (best.isEmpty() || play.prompt().isOpen()) {
            autoplay.set(false);
            return;
        }
        play.markAssisted();
        coachIsMoving = true;
        try {
            play.move(Key.AUTO, best.get());
        } finally {
            coachIsMoving = false;
        }
    }

    private void say(String title, String detail) {
        message.set(Optional.of(new Message(Message.Tone.INFO, title, detail)));
    }

    private void fail(RuntimeException cause) {
        stop();
        message.set(Optional.of(Message.refusal(cause)));
    }
}
