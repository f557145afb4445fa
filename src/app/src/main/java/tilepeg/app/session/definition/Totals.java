package tilepeg.app.session.definition;

import java.util.HashMap;
import java.util.Map;

/**
 * Counts and records over a set of games. A game with no move in it is not counted.
 *
 * @param bests the highest value of each of the game's measures
 */
public record Totals(long played, long won, long lost, Map<String, Long> bests) {
    public static final Totals NONE = new Totals(0, 0, 0, Map.of());

    public long best(String measure) {
        return bests.getOrDefault(measure, 0L);
    }

    public boolean isEmpty() {
        return played == 0 && won == 0 && bests.values().stream().allMatch(best -> best == 0);
    }

    public Totals plus(Totals other) {
        Map<String, Long> higher = new HashMap<>(bests);
        other.bests.forEach((measure, best) -> higher.merge(measure, best, Math::max));
        return new Totals(played + other.played, won + other.won, lost + other.lost, higher);
    }
}
