package tilepeg.app.learn;

/**
 * One theme among a player's mistakes.
 *
 * @param share of what all their mistakes cost
 */
public record Habit(String theme, int moments, double share) {
    /** The theme of the slips that fit no other, from which there is nothing to learn. */
    private static final String NO_THEME = "other";

    public boolean hasTheme() {
        return !theme.equals(NO_THEME);
    }
}
