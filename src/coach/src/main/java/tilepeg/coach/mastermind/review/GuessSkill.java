package tilepeg.coach.mastermind.review;

import java.util.Optional;

/** What a player of Mastermind can get better at. A guess that is good is never a miss. */
public enum GuessSkill {
    /** After the first row, and while several codes fit: playing one of them. */
    CLUES(0.9),
    /** While three codes or more fit: a good guess. One whose lapse is to ignore a clue is left to the clues. */
    TELLING(0.7),
    /** With one code left: playing it. */
    FINISH(0.9);

    private final double mark;

    GuessSkill(double mark) {
        this.mark = mark;
    }

    /** The share of the chances that a careful player takes. */
    public double mark() {
        return mark;
    }

    /** Whether a guess showed the skill; nothing if it was no chance to. */
    public Optional<Boolean> isShownBy(GuessVerdict verdict) {
        int left = verdict.before().remaining();
        boolean fits = verdict.contradiction().isEmpty();
        boolean isChance = switch (this) {
            case CLUES -> verdict.number() > 1 && left > 1 && (fits || verdict.isSlip());
            case TELLING -> left > 2 && !(verdict.isSlip() && Lapse.of(verdict) == Lapse.IGNORED_A_CLUE);
            case FINISH -> left == 1;
        };
        return isChance ? Optional.of(this == TELLING ? !verdict.isSlip() : fits) : Optional.empty();
    }

    /** The lapse that shows its lack. */
    public Lapse lapse() {
        return switch (this) {
            case CLUES -> Lapse.IGNORED_A_CLUE;
            case TELLING -> Lapse.WEAK_SPLIT;
            case FINISH -> Lapse.MISSED_THE_CODE;
        };
    }
}
