package tilepeg.coach.twenty48.review;

import java.util.stream.LongStream;
import tilepeg.coach.review.Grade;
import tilepeg.coach.twenty48.search.RoughSearch;
import tilepeg.coach.twenty48.search.Survival;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Slide;

/** Finds why one move was better than another. Each reason is checked on the board, so it is true there. */
final class Reasons {
    private static final double NOTABLE_RISK = 0.05;
    private static final long NOTABLE_TILE = 32;

    private Reasons() {}

    static MoveReason of(Board board, Direction played, Direction best, Grade grade, Survival survival) {
        if (grade == Grade.BEST) {
            return MoveReason.Plain.NONE_BETTER;
        }
        if (grade == Grade.GOOD) {
            return MoveReason.Plain.NEARLY_AS_GOOD;
        }
        double risk = survival.risk(board, played);
        double leastRisk = survival.risk(board, best);
        if (risk - leastRisk >= NOTABLE_RISK) {
            return new MoveReason.RiskedTheGame(risk, leastRisk);
        }
        Board afterPlayed = board.slid(played).orElseThrow().board();
        Board afterBest = board.slid(best).orElseThrow().board();
        if (board.largestTile() >= NOTABLE_TILE && hasLargestInCorner(afterBest) && !hasLargestInCorner(afterPlayed)) {
            return new MoveReason.LeftTheCorner(afterPlayed.largestTile());
        }
        long merged = largestMerge(board, best);
        if (merged >= NOTABLE_TILE && merged > largestMerge(board, played)) {
            return new MoveReason.MissedAMerge(merged);
        }
        if (afterBest.emptyCells() > afterPlayed.emptyCells()) {
            return new MoveReason.FewerFreeCells(afterPlayed.emptyCells(), afterBest.emptyCells());
        }
        if (RoughSearch.pairs(afterBest) > RoughSearch.pairs(afterPlayed)) {
            return new MoveReason.FewerPairs(RoughSearch.pairs(afterPlayed), RoughSearch.pairs(afterBest));
        }
        return RoughSearch.disorder(afterBest) < RoughSearch.disorder(afterPlayed)
                ? MoveReason.Plain.BROKE_THE_ORDER
                : MoveReason.Plain.WORSE_BOARDS_AHEAD;
    }

    private static boolean hasLargestInCorner(Board board) {
        int last = board.size() - 1;
        return LongStream.of(board.value(0, 0), board.value(0, last), board.value(last, 0), board.value(last, last))
                .anyMatch(tile -> tile == board.largestTile());
    }

    private static long largestMerge(Board board, Direction move) {
        return board.slides(move).stream()
                .filter(Slide::merges)
                .mapToLong(slide ->
                        2 * board.value(slide.from().row(), slide.from().column()))
                .max()
                .orElse(0);
    }
}
