package tilepeg.app.library;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tilepeg.app.library.records.Records;
import tilepeg.app.session.definition.Totals;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** A game of 2048 as a plain model keeps it, with nothing of the library's or the session's in it. */
final class PlainGame {
    final Twenty48 start;
    final boolean restarted;
    final List<Direction> moves = new ArrayList<>();
    int cursor;
    boolean assisted;
    boolean givenUp;
    boolean lostUnaided;
    long bestScore;
    long unaidedScore;

    PlainGame(Twenty48 start, boolean restarted) {
        this.start = start;
        this.restarted = restarted;
    }

    PlainGame copy() {
        PlainGame copy = new PlainGame(start, restarted);
        copy.moves.addAll(moves);
        copy.cursor = cursor;
        copy.assisted = assisted;
        copy.givenUp = givenUp;
        copy.lostUnaided = lostUnaided;
        copy.bestScore = bestScore;
        copy.unaidedScore = unaidedScore;
        return copy;
    }

    Twenty48 position() {
        Twenty48 position = start;
        for (Direction move : moves.subList(0, cursor)) {
            position = position.after(move);
        }
        return position;
    }

    int size() {
        return start.board().size().rows();
    }

    boolean isInProgress() {
        return !givenUp && !position().isOver() && (restarted || !moves.isEmpty());
    }

    /** Each of these says whether anything changed. */
    boolean play(Direction move) {
        if (!position().board().canSlide(move)) {
            return false;
        }
        moves.subList(cursor++, moves.size()).clear();
        moves.add(move);
        bestScore = Math.max(bestScore, position().score());
        if (!assisted) {
            unaidedScore = bestScore;
            lostUnaided = position().isOver();
        }
        return true;
    }

    boolean step(int by) {
        if (cursor + by < 0 || cursor + by > moves.size()) {
            return false;
        }
        cursor += by;
        assisted = true;
        return true;
    }

    boolean takeHint() {
        boolean marks = !assisted && !position().isOver();
        assisted |= marks;
        return marks;
    }

    Records records() {
        Totals counted = new Totals(1, 0, lostUnaided || position().isOver() ? 1 : 0, Map.of());
        boolean withHelp = assisted && !lostUnaided;
        return new Records(
                (withHelp ? Totals.NONE : counted).plus(new Totals(0, 0, 0, Map.of("score", unaidedScore))),
                (withHelp ? counted : Totals.NONE)
                        .plus(new Totals(0, 0, 0, Map.of("score", assisted ? bestScore : 0))));
    }
}
