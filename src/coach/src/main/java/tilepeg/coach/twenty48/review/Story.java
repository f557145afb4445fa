package tilepeg.coach.twenty48.review;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import tilepeg.coach.review.Review;

/**
 * A game of 2048, told in danger.
 *
 * @param dangers that of each move played; none where a large board had too much room for playouts to tell anything
 * @param moments in the order of play
 * @param scares how often the danger rose high before the crisis, or before the end if there was none
 * @param luck none if no tile could have mattered
 */
public record Story(
        Review<MoveVerdict> grades,
        List<OptionalDouble> dangers,
        List<Moment> moments,
        Optional<Crisis> crisis,
        int scares,
        Optional<Luck> luck) {
    /** From this danger up, a board is in trouble. */
    public static final double TROUBLE = 0.2;

    /** Under this it is calm. */
    public static final double CALM = 0.06;

    public boolean isMeasured() {
        return dangers.stream().anyMatch(OptionalDouble::isPresent);
    }

    public Optional<Moment> momentAt(int number) {
        return moments.stream().filter(moment -> moment.number() == number).findFirst();
    }

    public Optional<Moment> worst() {
        return moments.stream().max(Comparator.comparingDouble(Moment::gap));
    }
}
