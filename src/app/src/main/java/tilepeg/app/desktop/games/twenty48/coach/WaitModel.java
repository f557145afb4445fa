package tilepeg.app.desktop.games.twenty48.coach;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.desktop.work.Threads;
import tilepeg.app.games.twenty48.SeenMoves;
import tilepeg.app.games.twenty48.Twenty48Tutor;
import tilepeg.app.input.Action;
import tilepeg.app.session.Command;
import tilepeg.app.session.Event;
import tilepeg.app.session.Session;
import tilepeg.coach.twenty48.teacher.Correction;
import tilepeg.coach.twenty48.teacher.Teacher;
import tilepeg.engine.game.History;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/**
 * Holds a costly move back until it is pressed again. The costly moves are found while the player thinks, and a move that comes
 * before they are known is let through, so none is ever delayed.
 */
public final class WaitModel {
    public static final Action TURN_ON = Action.of("turn-wait-on", "F7");

    /** More stops than one in so many moves would nag. */
    private static final int MOVES_BETWEEN_STOPS = 30;

    /**
     * A move that is held back.
     *
     * @param marked whether this stop is what marked the game as assisted
     */
    public record Stop(Correction correction, boolean marked) {}

    private final Session<Twenty48, Direction> session;
    private final Twenty48Tutor tutor;
    private final ObservableValue<Boolean> on;
    private final LatestTask worker;
    private final Live<Optional<Stop>> stop = new Live<>(Optional.empty());
    private final Live<List<Correction>> costly = new Live<>(List.of());
    private int movesSinceStop = MOVES_BETWEEN_STOPS;

    public WaitModel(
            Session<Twenty48, Direction> session, Twenty48Tutor tutor, Threads threads, ObservableValue<Boolean> on) {
        this.session = session;
        this.tutor = tutor;
        this.on = on;
        worker = new LatestTask(threads);
        session.holdBack((game, move) -> correctionOf(move).isPresent());
        session.listen(this::follow);
        on.subscribe(now -> look());
    }

    public ObservableValue<Optional<Stop>> stop() {
        return stop;
    }

    /** The moves that would be stopped now. */
    public ObservableValue<List<Correction>> costly() {
        return costly;
    }

    /** Takes the stop out of view. Its move still goes through the next time. */
    public void dismiss() {
        stop.set(Optional.empty());
    }

    private void follow(Event<Twenty48, Direction> event) {
        if (event instanceof Event.Held<Twenty48, Direction> held) {
            stop.set(correctionOf(held.move()).map(correction -> new Stop(correction, session.helpWouldMark())));
            costly.set(List.of());
            movesSinceStop = 0;
            session.send(new Command.TakeHelp<>());
        } else if (event instanceof Event.Moved<Twenty48, Direction> moved) {
            movesSinceStop++;
            forget();
            if (!moved.stamp().isCoachs()) {
                look();
            }
        } else if (event instanceof Event.Started) {
            movesSinceStop = MOVES_BETWEEN_STOPS;
            look();
        } else if (event instanceof Event.Undone || event instanceof Event.Redone || event instanceof Event.Jumped) {
            look();
        }
    }

    private void forget() {
        worker.cancel();
        costly.set(List.of());
        dismiss();
    }

    private void look() {
        forget();
        History<Twenty48, Direction> game = session.game().history();
        Twenty48 now = game.position();
        if (on.getValue() && movesSinceStop >= MOVES_BETWEEN_STOPS && !now.isOver()) {
            Teacher teacher = tutor.coach(now.odds()).teacher();
            worker.run(() -> teacher.costlyMoves(now.board(), SeenMoves.planOf(game)), costly::set);
        }
    }

    private Optional<Correction> correctionOf(Direction move) {
        return costly.get().stream().filter(found -> found.played() == move).findAny();
    }
}
