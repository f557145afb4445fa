package tilepeg.coach.mastermind.proof;

import java.util.List;

/** How hard a chain is for a person. */
public final class Difficulty {
    public static final int LEVELS = 5;

    /** A chain that takes one row at a time is of the first level up to this effort. */
    private static final int LITTLE_EFFORT = 11;

    private static final int LOWEST_RATING = 500;
    private static final int RATING_PER_LEVEL = 150;
    private static final int RATING_PER_EFFORT = 15;

    private Difficulty() {}

    public static int level(List<Step> chain) {
        long suppositions = chain.stream()
                .filter(step -> step.kind().compareTo(Step.Kind.SUPPOSE) >= 0)
                .count();
        if (suppositions > 0) {
            return suppositions == 1 ? LEVELS - 1 : LEVELS;
        }
        return chain.stream().anyMatch(step -> step.rows().size() > 1) ? 3 : effort(chain) > LITTLE_EFFORT ? 2 : 1;
    }

    /** On the scale of a chess rating, in tens. */
    public static int rating(List<Step> chain) {
        return (LOWEST_RATING + RATING_PER_LEVEL * (level(chain) - 1) + RATING_PER_EFFORT * effort(chain)) / 10 * 10;
    }

    public static int effort(List<Step> chain) {
        return chain.stream()
                .mapToInt(step -> switch (step.kind()) {
                    case NOTES -> 1;
                    case ROW -> 2;
                    case COMPARE, TOTAL -> 4;
                    case SUPPOSE -> 3 + effort(step.innerSteps());
                    case LIST -> 20;
                })
                .sum();
    }
}
