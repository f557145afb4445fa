package tilepeg.coach.twenty48.review;

import tilepeg.coach.twenty48.flaws.Flaw;
import tilepeg.coach.twenty48.teacher.Correction;

/**
 * A move that raised the danger by much, and by more than the playouts' noise, beside the teacher's.
 *
 * @param standsAlone whether the board alone, without the player's habits, gets the same verdict, as a drill must
 */
public record Moment(int number, Correction correction, double danger, double betterDanger, boolean standsAlone) {
    public double gap() {
        return danger - betterDanger;
    }

    public Flaw flaw() {
        return correction.flaw();
    }
}
