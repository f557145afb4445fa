package tilepeg.coach.twenty48.review;

import tilepeg.coach.twenty48.flaws.Flaw;
import tilepeg.engine.twenty48.Direction;

/** A move that raised the danger by much, and by more than the playouts' noise, beside the move to recommend. */
public record Moment(int number, Direction played, Direction better, double danger, double betterDanger, Flaw flaw) {
    public double gap() {
        return danger - betterDanger;
    }
}
