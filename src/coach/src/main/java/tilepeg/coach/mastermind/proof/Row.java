package tilepeg.coach.mastermind.proof;

import java.util.List;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;

/** A clue in the words of {@link Bits}, with its number from 0. */
record Row(int number, Code guess, long places, long copies, int black, int score) {
    static Row of(Codes codes, int number, Clue clue) {
        int code = codes.number(clue.guess());
        return new Row(
                number,
                clue.guess(),
                codes.places[code],
                codes.amounts[code],
                clue.feedback().black(),
                clue.feedback().black() + clue.feedback().white());
    }

    static List<Integer> numbers(List<Row> rows) {
        return rows.stream().map(Row::number).sorted().toList();
    }

    int white() {
        return score - black;
    }

    int amount(int colour) {
        return Long.bitCount(copies & Bits.copiesOf(colour));
    }

    boolean admits(Codes codes, int code) {
        return Long.bitCount(places & codes.places[code]) == black
                && Long.bitCount(copies & codes.amounts[code]) == score;
    }

    /** The copies that are in the code, and more than the row can have in place. Each earns a white peg. */
    long surelyWhite(Knowledge known) {
        long white = 0;
        for (int colour = 1; colour <= known.rules().colours(); colour++) {
            int misplaced = Math.min(known.least(colour), amount(colour))
                    - Long.bitCount(places & known.possible() & Bits.placesOf(colour));
            white |= Bits.copies(colour, Math.max(0, misplaced));
        }
        return white;
    }

    /** Its pegs that are among some places. */
    List<Step.Cell> cellsAt(long some) {
        return Bits.placed(places & some).stream()
                .map(peg -> new Step.Cell(number, peg.hole().orElseThrow()))
                .toList();
    }

    /** A peg for each of its copies that is among some. Where there is a choice, it is one of the preferred places. */
    List<Step.Cell> cellsOf(long some, long preferred) {
        long chosen = 0;
        for (int colour : guess.colours()) {
            int wanted = Long.bitCount(copies & some & Bits.copiesOf(colour));
            long own = places & Bits.placesOf(colour);
            chosen |= Bits.lowest(own & preferred, wanted)
                    | Bits.lowest(own & ~preferred, wanted - Long.bitCount(own & preferred));
        }
        return cellsAt(chosen);
    }
}
