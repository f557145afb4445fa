package tilepeg.coach.mastermind.proof;

import java.util.List;

/** The patterns that have words of their own. Unless one says otherwise, its figure is the score of its row or rows. */
public enum Reason {
    /** The pegs are the only ones left for their holes. */
    LAST_COLOUR,
    /** The pegs are the only ones left for a colour that occurs as often as they are many. */
    LAST_HOLES,
    /** The pegs are sure, and their colour occurs no more often. */
    COUNT_REACHED,
    /** The pegs are in the code, and fill it. */
    HOLES_TAKEN,
    /** Only the pegs can be in the code, and they just fill it. */
    JUST_ENOUGH,
    /** The colours other than the peg's can fill only the share of the holes. */
    HOLES_LEFT,

    NOTHING_SCORED,
    /** The pegs are the row's. */
    ALL_SCORED,
    /** The same. */
    ALL_BLACK,
    /** The row is all of the peg's colour. */
    ONE_COLOUR,
    /** The pegs are known to earn the whole score. */
    SCORE_SPENT,
    /** Only the pegs can score, and it takes them all. */
    SCORE_NEEDED,
    /** Only the peg's colour can score. */
    ONLY_COLOUR,
    /** The others are known to earn their share, and only the peg's colour can earn the rest. */
    SCORE_SHARED,
    /** The colours other than the peg's can earn only the share. */
    SCORE_AT_LEAST,
    /** The row has the peg as often as the share, which is more than its score. */
    SCORED_TOO_LITTLE,
    /** The others are known to score, which leaves only the share for the peg's colour. */
    SCORE_AT_MOST,

    /** The rows score the whole code. */
    NONE_MISSING,
    /** The share of the code's pegs is missing from the rows, and is known to be the pegs. */
    MISSING_KNOWN,
    /** The share is missing, and only the pegs can be that. */
    MISSING_LEFT,
    /** The share is missing. The others are known to be among it, and the rest can only have the peg's colour. */
    MISSING_COLOUR,
    /** The share is missing. The others are known to be among it, and the rest is too little for more of the peg's colour. */
    MISSING_FEW,

    NO_BLACK,
    /** The figure is the black pegs, and only the pegs can be in place. */
    BLACKS_NEEDED,
    /** The figure is the black pegs, and the pegs are known to earn them. */
    BLACKS_SPENT,
    /** The rows never have the same peg in a hole, and their black pegs add up to the whole code. */
    BLACKS_ADD_UP,
    /** The figure is the white pegs, which the others are known to earn. The pegs score, and so are in place. */
    SCORES_IN_PLACE,
    /** The same, but the pegs are not in place, and so do not score. */
    MISPLACED_IDLE,

    /** This and all that follow break a row. The pegs would score, and are too many. */
    SCORES_MORE,
    /** Only the pegs could score, and are too few. */
    SCORES_LESS,
    /** The code would have the pegs, which the row lacks, and so the row could score only the share. */
    MISSES_MORE,
    /** The code could have only the pegs beyond the row's, which are fewer than the share that is missing from it. */
    MISSES_LESS,
    /** The figure is the black pegs. The pegs would be in place, and are more. */
    MORE_BLACK,
    /** The figure is the black pegs. Only the pegs could be in place, and are fewer. */
    FEWER_BLACK,
    /** The figure is the white pegs. The pegs would earn one each, and are more. */
    MORE_WHITE;

    Argument of(int figure, int share, List<Peg> pegs, List<Peg> others) {
        return new Argument.Plain(this, figure, share, pegs, others);
    }

    Argument of(int figure, List<Peg> pegs) {
        return of(figure, 0, pegs, List.of());
    }
}
