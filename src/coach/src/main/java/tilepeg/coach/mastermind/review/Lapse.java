package tilepeg.coach.mastermind.review;

import java.util.Set;

/** A kind of mistake that a player of Mastermind can learn to see. */
public enum Lapse {
    /** One code was left, and the guess was another. */
    MISSED_THE_CODE,
    /** Its feedback was certain beforehand. */
    NOTHING_NEW,
    /** All its pegs had one colour, and so it got few different feedbacks. */
    ONE_COLOUR,
    /** An earlier row ruled it out, where the best guess could have won. */
    IGNORED_A_CLUE,
    /** It sorted the codes less well than another. */
    WEAK_SPLIT;

    /** Of a guess that was a slip. */
    public static Lapse of(GuessVerdict verdict) {
        boolean ignoredAClue =
                verdict.contradiction().isPresent() && verdict.bestSplit().canWin();
        boolean toldLess =
                verdict.split().groups().size() < verdict.bestSplit().groups().size();
        boolean oneColour = Set.copyOf(verdict.played().colours()).size() == 1;
        return switch (verdict.reason()) {
            case MISSED_THE_LAST_CODE -> MISSED_THE_CODE;
            case FEEDBACK_WAS_CERTAIN -> NOTHING_NEW;
            default -> oneColour && toldLess ? ONE_COLOUR : ignoredAClue ? IGNORED_A_CLUE : WEAK_SPLIT;
        };
    }
}
