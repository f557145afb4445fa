package tilepeg.coach.mastermind.deduction;

import java.util.List;
import java.util.Optional;

/**
 * How a person would prove a claim from its rows.
 *
 * @param row the one that the argument turns on, counted from 0. The others tell what is known beforehand
 * @param figures as the pattern says
 */
public record Argument(Pattern pattern, int row, List<Integer> figures) {
    /** The easiest first. A row's score is its black and white pegs together. */
    public enum Pattern {
        /** The row scored nothing. The figures are its colours. */
        NOTHING_SCORED,
        /** Every peg of the row got a black one. */
        ALL_BLACK,
        /** The row is all of the colour. The figure is its score. */
        ONE_COLOUR,
        /** Every peg of the row scored. */
        ALL_SCORED,
        /** The row's score, and how many of its pegs have other colours. */
        SCORED_TOO_MUCH,
        /** The row's score, and how many of its pegs have the colour. */
        SCORED_TOO_LITTLE,
        /** The row got no black peg. */
        NO_BLACK,
        /** Every peg of the row got a white one. The figures are the holes, from 1, that this leaves for the colour. */
        ALL_WHITE,
        /** The two rows differ in this hole alone, and the row got one more black peg than the other. */
        ONE_MORE_BLACK,
        /** The two rows differ in this hole alone, and got as many black pegs. */
        SAME_BLACKS,
        /** The rows share no colour, and their scores add up to the whole code. */
        SCORES_ADD_UP,
        /** The row's score. The other rows show that its other colours are not in the code. */
        ONLY_COLOUR_LEFT,
        /** The row's black pegs. The other rows leave only as many of its pegs that can be in place. */
        BLACKS_PLACED,
        /** The row's black pegs. The other rows show as many of its pegs to be in place. */
        BLACKS_SPENT,
        /** The row's score, and how much of it the other rows show its other colours to earn at least. */
        SCORE_SPENT,
        /** The row's score, and how much of it the other rows let its other colours earn at most. */
        SCORE_NEEDED,
        /** The row's score, and how much of it the other rows show its other colours to earn exactly. */
        SCORE_SHARED,
        /** The holes, from 1, that are left for the colour. The code has it as many times. */
        LAST_HOLES,
        /** Each other colour is ruled out of the hole. */
        LAST_COLOUR,
        /** How many holes the other colours take at least. */
        HOLES_TAKEN,
        /** How many holes the other colours can take at most. */
        HOLES_LEFT_OVER,
        /** No short argument was found: the claim holds in every code that fits. */
        BY_TRIAL
    }

    static Optional<Argument> when(boolean holds, Pattern pattern, int row, Integer... figures) {
        return holds ? Optional.of(new Argument(pattern, row, List.of(figures))) : Optional.empty();
    }
}
