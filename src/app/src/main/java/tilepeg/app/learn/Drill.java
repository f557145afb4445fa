package tilepeg.app.learn;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A position in which to find a good move.
 *
 * @param move the number of the move that it was taken from
 * @param theme as the library and JSON spell it
 * @param position as {@link Coach#written} gives it
 * @param cost what the slip cost, in the game's own unit; 0 for a chance that was only missed, which is no moment of the review
 * @param isAsked whether it is one of the player's mistakes to try again
 */
public record Drill(int move, String theme, String position, double cost, boolean isAsked) {
    /** More from so many moves of a game would be the same board again. */
    private static final int STRETCH = 30;

    private static final int MOST_IN_A_STRETCH = 2;

    /** Of a game's drills, asks only the costliest from each stretch. */
    static List<Drill> thinned(List<Drill> drills) {
        List<Drill> asked = new ArrayList<>();
        drills.stream()
                .filter(Drill::isAsked)
                .sorted(Comparator.comparingDouble(Drill::cost).reversed())
                .forEachOrdered(drill -> {
                    if (asked.stream()
                                    .filter(other -> Math.abs(other.move - drill.move) < STRETCH)
                                    .count()
                            < MOST_IN_A_STRETCH) {
                        asked.add(drill);
                    }
                });
        return drills.stream()
                .map(drill -> new Drill(drill.move, drill.theme, drill.position, drill.cost, asked.contains(drill)))
                .toList();
    }
}
