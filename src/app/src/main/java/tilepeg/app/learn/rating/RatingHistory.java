package tilepeg.app.learn.rating;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * A player's rating, worked out from their rated tries, each of which is a rating period.
 *
 * @param latest its last values, the oldest first, and at least the present one
 * @param weekGain since seven days ago
 */
public record RatingHistory(Rating now, List<Double> latest, int weekGain) {
    /** A beginner's, and unsure, so that a few puzzles find a stronger player's. */
    private static final Rating FIRST = new Rating(800, 250, 0.06);

    public static final RatingHistory NONE = new RatingHistory(FIRST, List.of(FIRST.value()), 0);

    /** A puzzle's rating is only an estimate. */
    private static final double PUZZLE_DEVIATION = 120;

    private static final int KEPT = 40;
    private static final Duration WEEK = Duration.ofDays(7);

    /** A first try at a puzzle with a rating. */
    public record Try(double puzzle, boolean won, Instant at) {}

    /** The tries are given oldest first. */
    public static RatingHistory of(List<Try> tries, Instant now) {
        Instant weekAgo = now.minus(WEEK);
        Rating rating = FIRST;
        Rating before = FIRST;
        List<Double> values = new ArrayList<>(NONE.latest);
        for (Try tried : tries) {
            rating = rating.after(List.of(new Rating.Result(tried.puzzle, PUZZLE_DEVIATION, tried.won)));
            before = tried.at.isBefore(weekAgo) ? rating : before;
            values.add(rating.value());
        }
        return new RatingHistory(
                rating,
                List.copyOf(values.subList(Math.max(0, values.size() - KEPT), values.size())),
                rating.rounded() - before.rounded());
    }
}
