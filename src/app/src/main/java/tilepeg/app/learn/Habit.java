package tilepeg.app.learn;

/**
 * One theme among a player's mistakes.
 *
 * @param share of what all their mistakes cost
 */
public record Habit(String theme, int moments, double share) {}
