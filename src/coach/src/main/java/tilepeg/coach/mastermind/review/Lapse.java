package tilepeg.coach.mastermind.review;

/** A kind of mistake that a player of Mastermind can learn to see. */
public enum Lapse {
    /** One code was left, and the guess was another. */
    MISSED_THE_CODE,
    /** Its feedback was certain beforehand. */
    NOTHING_NEW,
    /** An earlier row ruled it out, and it was no good probe either. */
    IGNORED_A_CLUE,
    /** It fitted the clues, and sorted the codes badly. */
    WEAK_SPLIT;

    /** Of a guess that was a slip. */
    public static Lapse of(GuessVerdict verdict) {
        return switch (verdict.reason()) {
            case MISSED_THE_LAST_CODE -> MISSED_THE_CODE;
            case FEEDBACK_WAS_CERTAIN -> NOTHING_NEW;
            default -> verdict.contradiction().isPresent() ? IGNORED_A_CLUE : WEAK_SPLIT;
        };
    }
}
