package tilepeg.coach.twenty48.puzzles;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Spawn;

/** Finds which moves reach a goal whatever tiles come, by trying every tile in every cell. One thread's own. */
public final class SureLines {
    private static final int FOUR = 2;

    private record Node(long afterstate, int moves) {}

    private final Goal goal;
    private final Map<Node, Boolean> known = new HashMap<>();
    private final int mostNodes;

    public SureLines(Goal goal) {
        this(goal, Integer.MAX_VALUE);
    }

    /** Past so many boards it {@link #gaveUp}, and its answers mean nothing. */
    SureLines(Goal goal, int mostNodes) {
        this.goal = goal;
        this.mostNodes = mostNodes;
    }

    /** The first moves of the lines that are sure within so many moves. */
    public List<Direction> sureMoves(Board board, int moves) {
        long bits = Bitboard.of(board);
        return Stream.of(Direction.values())
                .filter(move -> isSure(bits, move.ordinal(), moves))
                .toList();
    }

    /** How many of them there are. */
    int count(long board, int moves) {
        int sure = 0;
        for (int move = 0; move < Bitboard.DIRECTIONS; move++) {
            sure += isSure(board, move, moves) ? 1 : 0;
        }
        return sure;
    }

    /**
     * The new tile that is worst for the player after a move, which counts among so many. It spoils the line if any tile does.
     * Otherwise it leaves the longest way, and then the fewest moves that are still sure.
     */
    public Spawn awkwardTile(Board board, Direction move, int moves) {
        Board after = board.shift(move).board();
        Spawn worst = new Spawn(after.emptyCell(0), 2);
        int most = Integer.MIN_VALUE;
        for (Spawn tile : goal.isReachedOn(after) ? List.<Spawn>of() : tilesFor(after)) {
            int awkwardness = awkwardness(after.with(tile), moves - 1);
            if (awkwardness > most) {
                most = awkwardness;
                worst = tile;
            }
        }
        return worst;
    }

    /** Whether a move that is not sure would be after some new tile. */
    public boolean needsLuck(Board board, Direction move, int moves) {
        Board after = board.shift(move).board();
        return tilesFor(after).stream().anyMatch(tile -> isSure(Bitboard.of(after.with(tile)), moves - 1));
    }

    boolean gaveUp() {
        return known.size() > mostNodes;
    }

    /** With the player to move. */
    boolean isSure(long board, int moves) {
        for (int move = 0; move < Bitboard.DIRECTIONS; move++) {
            if (moves == 0
                    ? goal.kind() == Goal.Kind.SURVIVE && Bitboard.slide(board, move) != board
                    : isSure(board, move, moves)) {
                return true;
            }
        }
        return false;
    }

    private boolean isSure(long board, int move, int moves) {
        long after = Bitboard.slide(board, move);
        if (after == board) {
            return false;
        }
        // A move fills one cell at most, and a board with a free cell is not lost.
        if (goal.isReachedOn(after) || goal.kind() == Goal.Kind.SURVIVE && Bitboard.free(after) > moves) {
            return true;
        }
        if (goal.kind() != Goal.Kind.SURVIVE && moves == 1
                || goal.kind() == Goal.Kind.MAKE && !couldMake(after, moves - 1)
                || gaveUp()) {
            return false;
        }
        Node node = new Node(after, moves);
        Boolean sure = known.get(node);
        if (sure == null) {
            sure = holdsAgainstEveryTile(after, moves - 1);
            known.put(node, sure);
        }
        return sure;
    }

    private boolean holdsAgainstEveryTile(long after, int moves) {
        for (long cells = Bitboard.empties(after); cells != 0; cells = Bitboard.withoutLowestBit(cells)) {
            long two = Long.lowestOneBit(cells);
            if (!isSure(after | two, moves) || !isSure(after | two << 1, moves)) {
                return false;
            }
        }
        return true;
    }

    /** Whether there are the tiles for it, if equal ones met wherever they stood and each new tile were a 4. */
    private boolean couldMake(long board, int moves) {
        int wanted = Long.numberOfTrailingZeros(goal.tile());
        // A tile can double once in each move.
        int smallest = Math.max(1, wanted - moves);
        long sum = smallest <= FOUR ? (long) moves << FOUR : 0;
        for (int cell = 0; cell < Bitboard.CELLS; cell++) {
            int tile = Bitboard.exponent(board, cell);
            sum += tile >= smallest && tile < wanted ? 1L << tile : 0;
        }
        return sum >= goal.tile();
    }

    private int awkwardness(Board board, int moves) {
        long bits = Bitboard.of(board);
        if (!isSure(bits, moves)) {
            return Integer.MAX_VALUE;
        }
        int needed = moves;
        while (needed > 1 && goal.kind() != Goal.Kind.SURVIVE && isSure(bits, needed - 1)) {
            needed--;
        }
        int sure = moves == 0 ? 0 : count(bits, moves);
        return needed * (Bitboard.DIRECTIONS + 1) - sure;
    }

    private static List<Spawn> tilesFor(Board after) {
        return IntStream.range(0, after.emptyCells())
                .mapToObj(after::emptyCell)
                .flatMap(cell -> Stream.of(new Spawn(cell, 2), new Spawn(cell, 4)))
                .toList();
    }
}
