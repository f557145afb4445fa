package tilepeg.coach.twenty48;

import java.util.stream.LongStream;
import tilepeg.coach.review.Grade;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Slide;

/** Says why one move was better than another. Each reason is checked on the board, so it is true there. */
final class Reasons {
    private static final double NOTABLE_RISK = 0.05;
    private static final long NOTABLE_TILE = 32;

    private Reasons() {}

    static String of(Board board, Direction played, Direction best, Grade grade, Survival survival) {
        if (grade == Grade.BEST) {
            return "No move was better.";
        }
        if (grade == Grade.GOOD) {
            return "Nearly as good as " + best.word() + ".";
        }
        String worse = "Going " + played.word();
        String better = "going " + best.word();
        double risk = survival.risk(board, played);
        double leastRisk = survival.risk(board, best);
        if (risk - leastRisk >= NOTABLE_RISK) {
            return worse + " had " + percent(risk) + " risk of losing within four moves; " + better + " had "
                    + (leastRisk == 0 ? "none" : percent(leastRisk)) + ".";
        }
        Board got = board.slid(played).orElseThrow().board();
        Board could = board.slid(best).orElseThrow().board();
        if (board.largestTile() >= NOTABLE_TILE && hasLargestInCorner(could) && !hasLargestInCorner(got)) {
            return worse + " put the " + got.largestTile() + " in no corner; " + better + " would have had it in one.";
        }
        long merged = largestMerge(board, best);
        if (merged >= NOTABLE_TILE && merged > largestMerge(board, played)) {
            return worse + " passed up the " + merged + " that " + better + " would have made.";
        }
        if (could.emptyCells() > got.emptyCells()) {
            return worse + " kept " + got.emptyCells() + " of the cells free; " + better + " would have kept "
                    + could.emptyCells() + ".";
        }
        if (RoughSearch.pairs(could) > RoughSearch.pairs(got)) {
            return worse + " lined up fewer pairs of equal tiles than " + better + ": " + RoughSearch.pairs(got)
                    + " against " + RoughSearch.pairs(could) + ".";
        }
        if (RoughSearch.disorder(could) < RoughSearch.disorder(got)) {
            return worse + " broke up the order of the tiles more than " + better + " would have.";
        }
        return "Looking ahead, the coach finds better boards after " + better + ".";
    }

    private static String percent(double chance) {
        return chance < 0.005 ? "under 1%" : Math.round(100 * chance) + "%";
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
