package tilepeg.coach.twenty48.puzzles;

import static tilepeg.engine.twenty48.Direction.DOWN;
import static tilepeg.engine.twenty48.Direction.LEFT;
import static tilepeg.engine.twenty48.Direction.RIGHT;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.flaws.Shape;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.coach.twenty48.teacher.Ranking;
import tilepeg.coach.twenty48.teacher.Teacher;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Size;

/** Finds puzzles in the games of the {@link Pupil}, whose corner is the bottom left. The same seed gives the same puzzle. */
public record PuzzleMaker(Teacher teacher) {
    /** So many moves are played unseen, and up to so many more, so that the tiles are of all sizes. */
    private static final int OPENING = 60;

    private static final int FURTHER = 500;

    /** One move in so many is careless, as a person's are. */
    private static final int SLIP_ONE_IN = 25;

    /** A rating may miss by so much at first, and by one more for every so many boards that gave nothing. */
    private static final int NEAR = 60;

    private static final int BOARDS_PER_POINT = 20;

    /** The keys of a player whose corner is the bottom left. */
    private static final List<Direction> KEYS = List.of(LEFT, RIGHT, DOWN);

    /**
     * A short line's first moves are drawn before its board, so that no order of keys is a good bet. After the first, left stands for
     * either way along a row, and down for either way along a column.
     */
    private static final List<List<Direction>> BEGINNINGS = List.of(
            List.of(LEFT, DOWN, LEFT),
            List.of(LEFT, DOWN, LEFT),
            List.of(RIGHT, DOWN, LEFT),
            List.of(RIGHT, LEFT, DOWN),
            List.of(RIGHT, DOWN, DOWN),
            List.of(LEFT, LEFT, DOWN),
            List.of(DOWN, LEFT, LEFT),
            List.of(DOWN, LEFT, DOWN));

    /** Of the other kinds, few boards have a hard puzzle. */
    private static final int HARDEST_OF_OTHER_KINDS = 1100;

    private static final int KINDS_ONE_IN = 7;

    /** Beyond these ratings there are too few puzzles to find one at once. */
    private static final int EASIEST = 700;

    private static final int HARDEST = 1500;

    private static final int USUAL_OF_FOUR_MOVES = 870;

    /** After so many boards, any beginning will do. */
    private static final int PATIENCE = 6000;

    /** No order of keys solves many of the longer ones anyway. */
    private static final int SHORT = 5;

    /** One that asks for a tile. */
    public SurePuzzle ofLevel(int level, long seed) {
        if (level < 1 || level > SurePuzzle.LEVELS) {
            throw new BadInputException("puzzle.level", SurePuzzle.LEVELS, level);
        }
        SplitMix64 random = new SplitMix64(seed);
        int least = leastRating(random);
        return find(
                Goal.Kind.MAKE,
                SurePuzzle.endOf(level),
                (rating, boards) -> rating >= least && SurePuzzle.levelOf(rating) == level,
                random);
    }

    /** One of any kind, and mostly of a tile to make. */
    public SurePuzzle near(int rating, long seed) {
        SplitMix64 random = new SplitMix64(seed);
        int wanted = Math.max(Math.max(EASIEST, leastRating(random)), Math.min(HARDEST, rating));
        int drawn = random.nextInt(KINDS_ONE_IN);
        Goal.Kind kind = wanted <= HARDEST_OF_OTHER_KINDS && drawn < Goal.Kind.values().length
                ? Goal.Kind.values()[drawn]
                : Goal.Kind.MAKE;
        return find(
                kind,
                wanted + 2 * NEAR,
                (found, boards) -> Math.abs(found - wanted) <= NEAR + boards / BOARDS_PER_POINT,
                random);
    }

    /** The puzzle of a tile to make on a board from any game, if its first move is sound play. */
    public static Optional<SurePuzzle> soundOn(Ranking ranking) {
        Board board = ranking.board();
        return SurePuzzle.on(board, Goal.Kind.MAKE, ranking.plan().corner(board.size()))
                .filter(puzzle -> ranking.isSound(puzzle.answer()));
    }

    private SurePuzzle find(Goal.Kind kind, int highestRating, BiPredicate<Integer, Integer> suits, SplitMix64 random) {
        List<Direction> beginning = BEGINNINGS.get(random.nextInt(BEGINNINGS.size()));
        Pupil pupil = new Pupil(EnumSet.allOf(Pupil.Rule.class), random);
        Pupil careless = new Pupil(EnumSet.of(Pupil.Rule.DIRECTION), random);
        int unseen = OPENING + random.nextInt(FURTHER);
        long bits = Bitboard.start(random, Odds.USUAL);
        for (int played = 0; ; played++) {
            Deadline.throwIfCancelled();
            int move = (random.nextInt(SLIP_ONE_IN) == 0 ? careless : pupil).choose(bits);
            bits = move < 0
                    ? Bitboard.start(random, Odds.USUAL)
                    : Bitboard.spawn(Bitboard.slide(bits, move), random, Odds.USUAL);
            if (played >= unseen && Pupil.holdsCorner(bits) == (kind != Goal.Kind.CORNER)) {
                int boards = played - unseen;
                Optional<SurePuzzle> found = SurePuzzle.on(bits, kind, Plan.FIRST.corner(Size.CLASSIC), highestRating)
                        .filter(puzzle -> new Shape(puzzle.board()).largestPair()
                                < puzzle.goal().tile())
                        .filter(puzzle -> boards > PATIENCE || puzzle.moves() > SHORT || begins(puzzle, beginning))
                        .filter(puzzle -> suits.test(puzzle.rating(), boards))
                        .filter(puzzle ->
                                teacher.rank(puzzle.board(), Plan.FIRST).isSound(puzzle.answer()));
                if (found.isPresent()) {
                    return found.get();
                }
            }
        }
    }

    /** The shortest lines are few, and alone they would often fall to one order of keys. So only one in three may be such. */
    private static int leastRating(SplitMix64 random) {
        return random.nextInt(3) == 0 ? 0 : USUAL_OF_FOUR_MOVES;
    }

    private static boolean begins(SurePuzzle puzzle, List<Direction> beginning) {
        // An order of keys passes over one that moves nothing, and would so get a second chance.
        if (!puzzle.board().legalMoves().containsAll(KEYS) || puzzle.answer() != beginning.get(0)) {
            return false;
        }
        List<SeenMove> line = puzzle.line();
        return line.size() >= beginning.size()
                && IntStream.range(1, beginning.size())
                        .allMatch(index -> (line.get(index).move().down() == 0) == (beginning.get(index) == LEFT));
    }
}
