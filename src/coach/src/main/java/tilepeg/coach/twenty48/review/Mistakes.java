package tilepeg.coach.twenty48.review;

import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.puzzles.PuzzleMaker;
import tilepeg.coach.twenty48.puzzles.SurePuzzle;
import tilepeg.coach.twenty48.teacher.PlainChoice;

/** Picks from a game the moves that thinking could have made better. */
public final class Mistakes {
    private static final int MOST_LINES = 3;
    private static final int LONGEST_LINE = 5;
    private static final long LEAST_TILE = 64;

    /** A player who made the tile within so many more moves missed nothing. */
    private static final int GRACE = 2;

    private Mistakes() {}

    /** By the board alone, as a drill shows it. */
    public static boolean isAnswerable(MoveVerdict verdict) {
        return PlainChoice.of(verdict.alone())
                .filter(choice -> choice.wrong().contains(verdict.played()))
                .isPresent();
    }

    /** The numbers of a few moves that let a sure and sound line slip: those of the largest tiles, and one for each. */
    public static List<Integer> missedLines(List<MoveVerdict> verdicts) {
        SortedMap<Long, Integer> byTile = new TreeMap<>(Comparator.reverseOrder());
        for (MoveVerdict verdict : verdicts) {
            if (!verdict.isAsTaught()) {
                Deadline.throwIfCancelled();
                PuzzleMaker.soundOn(verdict.alone())
                        .filter(puzzle ->
                                puzzle.moves() <= LONGEST_LINE && puzzle.goal().tile() >= LEAST_TILE)
                        .filter(puzzle -> puzzle.answer() != verdict.played())
                        .filter(puzzle -> !wasMade(puzzle, verdicts.subList(verdict.number() - 1, verdicts.size())))
                        .ifPresent(puzzle -> byTile.putIfAbsent(puzzle.goal().tile(), verdict.number()));
            }
        }
        return byTile.values().stream().limit(MOST_LINES).sorted().toList();
    }

    private static boolean wasMade(SurePuzzle puzzle, List<MoveVerdict> following) {
        return following.stream()
                .limit(puzzle.moves() + GRACE)
                .anyMatch(later -> puzzle.goal().isReachedOn(later.step().after()));
    }
}
