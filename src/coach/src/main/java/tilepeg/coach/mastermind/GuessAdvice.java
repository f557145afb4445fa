package tilepeg.coach.mastermind;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import tilepeg.coach.mastermind.deduction.Inquiry;
import tilepeg.coach.mastermind.solver.Advice;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.coach.mastermind.solver.Split;
import tilepeg.engine.mastermind.Clue;

/**
 * The coach's guess, with what explains it.
 *
 * @param ruledOutBy the first row, counted from 0, by which the guess cannot be the secret
 * @param winnersLeave the largest group of the best splitter among the codes that could win, if they are few enough to try
 */
public record GuessAdvice(
        Advice advice, Split split, List<Inquiry> inquiries, OptionalInt ruledOutBy, OptionalInt winnersLeave) {
    private static final int MOST_TRIED = 400;

    static GuessAdvice of(Codes codes, List<Clue> clues, int[] secrets, Advice advice) {
        OptionalInt ruledOutBy = Clue.rulingOut(advice.guess(), clues).findFirst();
        return new GuessAdvice(
                advice,
                Split.of(codes, advice.guess(), secrets),
                Inquiry.of(codes, advice.guess(), secrets),
                ruledOutBy,
                ruledOutBy.isEmpty() || secrets.length > MOST_TRIED
                        ? OptionalInt.empty()
                        : IntStream.of(secrets)
                                .map(secret -> Split.of(codes, codes.code(secret), secrets)
                                        .largest())
                                .min());
    }
}
