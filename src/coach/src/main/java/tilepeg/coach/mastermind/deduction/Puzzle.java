package tilepeg.coach.mastermind.deduction;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;

/**
 * Some rows of the classic game that exactly one code fits. No row is spare, and none is the answer.
 */
public record Puzzle(List<Clue> clues, Code answer) {
    public static final int LEVELS = 5;

    /** A puzzle whose rows can be taken one at a time is the easiest kind if so many looks at them do. */
    private static final int FEW_STEPS = 4;

    /** Draws puzzles from the seed until one has the level, which {@link #levelOf} defines. */
    public static Puzzle make(Codes codes, int level, long seed) {
        if (level < 1 || level > LEVELS) {
            throw new BadInputException("puzzle.level", LEVELS, level);
        }
        SplitMix64 random = new SplitMix64(seed);
        while (true) {
            Deadline.throwIfCancelled();
            Code answer = codes.code(random.nextInt(codes.size));
            List<Clue> clues = rowsFor(codes, answer, random);
            if (clues.size() > 1 && levelOf(codes, clues) == level) {
                return new Puzzle(clues, answer);
            }
        }
    }

    /**
     * Solves as a person with notes does: each step looks at as few rows as tell something new, beside what is noted of the
     * holes and the counts. Levels 1 and 2 need only one row at a time, 3 and 4 need two rows once or more often, and 5
     * needs three.
     */
    static int levelOf(Codes codes, List<Clue> clues) {
        int[] open = codes.all();
        int[] steps = new int[clues.size() + 1];
        while (open.length > 1) {
            int[] narrowest = open;
            int size = 0;
            while (narrowest.length == open.length) {
                size++;
                for (int set = 1; set < 1 << clues.size(); set++) {
                    int[] left = Integer.bitCount(set) == size
                            ? noted(
                                    codes,
                                    open,
                                    Evidence.rowsOf(set).stream()
                                            .map(clues::get)
                                            .toList())
                            : open;
                    narrowest = left.length < narrowest.length ? left : narrowest;
                }
            }
            steps[size]++;
            open = narrowest;
        }
        if (IntStream.of(steps).skip(3).sum() > 0) {
            return LEVELS;
        }
        return steps[2] > 0 ? 2 + Math.min(2, steps[2]) : steps[1] <= FEW_STEPS ? 1 : 2;
    }

    /** The codes that agree with all that can be noted from some rows. */
    private static int[] noted(Codes codes, int[] open, List<Clue> rows) {
        Known known = Known.of(codes, codes.fitting(open, rows));
        return IntStream.of(open).filter(code -> known.allows(codes, code)).toArray();
    }

    private static List<Clue> rowsFor(Codes codes, Code answer, SplitMix64 random) {
        List<Clue> clues = new ArrayList<>();
        for (int[] left = codes.all(); left.length > 1; ) {
            Code guess = codes.code(random.nextInt(codes.size));
            if (!guess.equals(answer)) {
                clues.add(new Clue(guess, Feedback.of(answer, guess)));
                left = codes.fitting(left, clues.get(clues.size() - 1));
            }
        }
        for (int row = clues.size() - 1; row >= 0; row--) {
            Clue spare = clues.remove(row);
            if (codes.fitting(codes.all(), clues).length > 1) {
                clues.add(row, spare);
            }
        }
        return List.copyOf(clues);
    }
}
