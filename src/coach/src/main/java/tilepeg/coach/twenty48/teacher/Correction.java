package tilepeg.coach.twenty48.teacher;

import tilepeg.coach.twenty48.flaws.Comparison;
import tilepeg.coach.twenty48.flaws.Flaw;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;

/** A move beside the teacher's, with what is wrong with it. */
public record Correction(Direction played, Explanation better, Flaw flaw) {
    public static Correction of(Ranking ranking, Direction played) {
        return of(ranking, played, Comparison.flawOf(ranking.board(), ranking.odds(), played, ranking.move()));
    }

    public static Correction of(Ranking ranking, Direction played, Flaw flaw) {
        return new Correction(played, Explanation.of(ranking), flaw);
    }

    /** The board that the player faced. */
    public Board board() {
        return better.ranking().board();
    }
}
