package tilepeg.app.desktop.games.twenty48.coach;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.desktop.work.Threads;
import tilepeg.app.games.twenty48.Twenty48Tutor;
import tilepeg.app.games.twenty48.words.CoachPhrases;
import tilepeg.app.games.twenty48.words.Twenty48Report;
import tilepeg.app.text.Words;
import tilepeg.coach.twenty48.flaws.Weakness;
import tilepeg.coach.twenty48.review.Crisis;
import tilepeg.coach.twenty48.review.Moment;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** The two boards of a page of the 2048 review. At a moment they can play on, side by side. */
final class VerdictModel {
    private static final int LINE_MOVES = 8;
    private static final long FIRST_PAUSE_MILLIS = 1400;
    private static final long STEP_MILLIS = 750;
    private static final long LAST_PAUSE_MILLIS = 2500;

    private final Twenty48Tutor tutor;
    private final LatestTask worker;
    private final BooleanProperty atMoment = new SimpleBooleanProperty();
    private final HalfModel left = new HalfModel();
    private final HalfModel right = new HalfModel();
    private Runnable playLine = () -> {};

    VerdictModel(Twenty48Tutor tutor, Threads threads) {
        this.tutor = tutor;
        worker = new LatestTask(threads);
    }

    HalfModel getLeft() {
        return left;
    }

    HalfModel getRight() {
        return right;
    }

    ObservableValue<Boolean> atMoment() {
        return atMoment;
    }

    void show(History<Twenty48, Direction> game, Twenty48Report report, int page) {
        worker.cancel();
        SeenMove step = report.verdict(Math.min(page, report.length())).step();
        Optional<Moment> moment = report.story().momentAt(page);
        atMoment.set(moment.isPresent());
        if (moment.isPresent()) {
            showMoment(step.before(), moment.get());
            playLine = () -> worker.run(
                    () -> lineAfter(
                            Twenty48.from(step.before(), game.start().odds()),
                            moment.get().better()),
                    line -> playOn(game.cut(), page - 1, line, 0, () -> show(game, report, page)));
            return;
        }
        Optional<Crisis> turn = report.turnAt(page);
        List<Cell> marks = turn.map(crisis -> crisis.cause() == Crisis.Cause.TILE
                        ? List.of(report.verdict(page - 1).step().newTile().cell())
                        : Weakness.of(step.before()).cells())
                .orElse(List.of());
        left.show(
                step.before(),
                marks,
                plain(Phrase.of(page > report.length() ? "2048.verdict.before-last" : "2048.verdict.before")));
        if (page > report.length()) {
            right.show(step.after(), List.of(step.newTile().cell()), plain(Phrase.of("2048.verdict.last")));
        } else if (turn.isPresent()) {
            right.show(
                    game.position().board(),
                    List.of(),
                    plain(Phrase.of("2048.verdict.end", report.length() - page + 1)));
        } else {
            right.show(
                    step.after(),
                    List.of(),
                    new HalfModel.Caption(
                            Phrase.of("2048.verdict.played", step.move().phrase()),
                            Optional.of(step.move()),
                            "",
                            HalfModel.Look.PLAIN));
        }
    }

    /** Plays what happened beside what the better move leads to, and then shows the moment again. */
    void showTheLine() {
        playLine.run();
    }

    private History<Twenty48, Direction> lineAfter(Twenty48 start, Direction first) {
        return History.from(start)
                .play(first)
                .playedOn(
                        LINE_MOVES,
                        now -> tutor.coach(now.odds()).bestMove(now.board()).orElseThrow());
    }

    private void showMoment(Board before, Moment moment) {
        left.showSlip(before, moment.played(), moment.flaw().cells(), Words.of(CoachPhrases.danger(moment.danger())));
        right.showBetter(
                before,
                moment.better(),
                moment.flaw().betterCells(),
                Words.of(CoachPhrases.danger(moment.betterDanger())));
    }

    private void playOn(
            History<Twenty48, Direction> game, int from, History<Twenty48, Direction> line, int step, Runnable done) {
        left.playOn(game, from, step, "2048.verdict.game");
        right.playOn(line, 0, step, "2048.verdict.line");
        if (step == line.length()) {
            worker.pause(LAST_PAUSE_MILLIS, done);
        } else {
            worker.pause(step == 0 ? FIRST_PAUSE_MILLIS : STEP_MILLIS, () -> playOn(game, from, line, step + 1, done));
        }
    }

    private static HalfModel.Caption plain(Phrase title) {
        return new HalfModel.Caption(title, Optional.empty(), "", HalfModel.Look.PLAIN);
    }
}
