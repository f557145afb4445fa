package tilepeg.coach.mastermind.deduction;

import java.util.ArrayList;
import java.util.List;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.mastermind.proof.Difficulty;
import tilepeg.coach.mastermind.proof.Prover;
import tilepeg.coach.mastermind.proof.Step;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Notes;

/**
 * Some rows that exactly one code fits. No row is spare, and none is the answer.
 *
 * @param chain the steps from empty notes to the answer
 */
public record Puzzle(List<Clue> clues, Code answer, List<Step> chain) {
    /** With more, a puzzle is trial and error. */
    private static final int MOST_SUPPOSITIONS = 3;

    private static final int NEAR = 50;

    /** Draws puzzles from the seed until one has the level, and is fair to set. */
    public static Puzzle make(Codes codes, int level, long seed) {
        if (level < 1 || level > Difficulty.LEVELS) {
            throw new BadInputException("puzzle.level", Difficulty.LEVELS, level);
        }
        SplitMix64 random = new SplitMix64(seed);
        while (true) {
            Deadline.throwIfCancelled();
            Puzzle puzzle = draw(codes, random);
            if (puzzle.isFair() && Difficulty.level(puzzle.chain) == level) {
                return puzzle;
            }
        }
    }

    /** The same until one has about a rating. The longer that takes, the further off it may be. */
    public static Puzzle near(Codes codes, int rating, long seed) {
        SplitMix64 random = new SplitMix64(seed);
        for (int drawn = 0; ; drawn++) {
            Deadline.throwIfCancelled();
            Puzzle puzzle = draw(codes, random);
            if (puzzle.isFair() && Math.abs(puzzle.rating() - rating) <= NEAR + drawn) {
                return puzzle;
            }
        }
    }

    /** Of any level. */
    public static Puzzle draw(Codes codes, SplitMix64 random) {
        int secret = random.nextInt(codes.size);
        List<Clue> clues = rowsFor(codes, codes.code(secret), random);
        return new Puzzle(
                clues,
                codes.code(secret),
                Prover.of(codes, clues, new int[] {secret}).chain(Notes.NONE));
    }

    public int rating() {
        return Difficulty.rating(chain);
    }

    public boolean needsList() {
        return chain.stream().anyMatch(step -> step.kind() == Step.Kind.LIST);
    }

    private boolean isFair() {
        return clues.size() > 1
                && !needsList()
                && chain.stream()
                                .filter(step -> step.kind() == Step.Kind.SUPPOSE)
                                .count()
                        <= MOST_SUPPOSITIONS;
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
