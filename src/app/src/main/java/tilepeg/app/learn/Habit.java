package tilepeg.app.learn;

import java.util.List;
import java.util.Optional;

/**
 * One theme among a player's mistakes.
 *
 * @param share of what all their mistakes cost
 */
public record Habit(String theme, int moments, double share) {
    /** The theme of the slips that fit no other, from which there is nothing to learn. */
    private static final String NO_THEME = "other";

    /** The first of some habits that has a theme. */
    public static Optional<Habit> typical(List<Habit> costliestFirst) {
        return costliestFirst.stream().filter(Habit::hasTheme).findFirst();
    }

    public boolean hasTheme() {
        return !theme.equals(NO_THEME);
    }
}
