package tilepeg.engine.twenty48;

import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Position;
import tilepeg.engine.game.SplitMix64;

/**
 * A position of 2048. Each new tile comes from the seed and the move's number, so an undo cannot re-roll it.
 *
 * @param wonAt the move that first made the goal tile: 0 if the game began with one, and -1 while there is none
 */
public record Twenty48(long seed, Board board, long score, int moves, int wonAt)
        implements Position<Twenty48, Direction> {
    public static final int GOAL = 2048;

    private static final int NOT_WON = -1;

    /** A new game, with two random tiles. */
    public static Twenty48 start(long seed, int size) {
        SplitMix64 random = SplitMix64.forStep(seed, 0);
        Board board = Board.empty(size);
        board = board.with(Spawn.on(board, random));
        return start(seed, board.with(Spawn.on(board, random)));
    }

    /** A new game from a given board. */
    public static Twenty48 start(long seed, Board board) {
        if (board.largestTile() == 0) {
            throw new BadInputException("board.empty");
        }
        return new Twenty48(seed, board, 0, 0, board.largestTile() >= GOAL ? 0 : NOT_WON);
    }

    @Override
    public Twenty48 after(Direction move) {
        Shift shift = shift(move);
        Board next = shift.board().with(spawnOn(shift.board()));
        boolean wins = !isWon() && next.largestTile() >= GOAL;
        return new Twenty48(seed, next, score + shift.points(), moves + 1, wins ? moves + 1 : wonAt);
    }

    /** What a valid move from here does to each tile. */
    public Turn turn(Direction move) {
        return new Turn(board.slides(move), spawnOn(shift(move).board()));
    }

    @Override
    public boolean isOver() {
        return !board.hasMove();
    }

    @Override
    public boolean isWon() {
        return wonAt != NOT_WON;
    }

    private Shift shift(Direction move) {
        return board.slid(move).orElseThrow(() -> new BadInputException("board.blocked", move.phrase()));
    }

    private Spawn spawnOn(Board slid) {
        return Spawn.on(slid, SplitMix64.forStep(seed, moves + 1));
    }
}
