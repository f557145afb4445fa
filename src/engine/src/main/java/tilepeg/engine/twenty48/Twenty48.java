package tilepeg.engine.twenty48;

import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Position;
import tilepeg.engine.game.SplitMix64;

/**
 * A position of 2048. Each new tile comes from the deal and the move's number, so an undo cannot re-roll it.
 *
 * @param wonAt the move that first made the goal tile: 0 if the game began with one, and -1 while there is none
 */
public record Twenty48(Deal deal, Board board, long goal, long score, int moves, int wonAt)
        implements Position<Twenty48, Direction> {
    public static final int CLASSIC_GOAL = 2048;

    private static final int NOT_WON = -1;

    /** A new game, with two random tiles. */
    public static Twenty48 start(long seed, Setup setup) {
        SplitMix64 random = SplitMix64.forStep(seed, 0);
        Board board = Board.empty(setup.size());
        board = board.with(Spawn.on(board, random, setup.odds()));
        return start(new Deal(seed, setup.odds()), board.with(Spawn.on(board, random, setup.odds())), 0)
                .aimingAt(setup.goal());
    }

    public static Twenty48 start(long seed, int side) {
        return start(seed, Setup.of(Size.square(side), Odds.USUAL));
    }

    /** A new game from a given board, which may have scored already. */
    public static Twenty48 start(Deal deal, Board board, long score) {
        if (board.largestTile() == 0) {
            throw new BadInputException("board.empty");
        }
        return new Twenty48(deal, board, 0, score, 0, NOT_WON)
                .aimingAt(board.size().usualGoal());
    }

    /** A start from a board, with tiles that follow from that board. */
    public static Twenty48 from(Board board, Odds odds) {
        return start(new Deal(board.hashCode(), odds), board, 0);
    }

    public static Twenty48 start(long seed, Board board) {
        return start(new Deal(seed, Odds.USUAL), board, 0);
    }

    /** This first position with another goal. */
    public Twenty48 aimingAt(long tile) {
        return new Twenty48(deal, board, tile, score, moves, board.largestTile() >= tile ? 0 : NOT_WON);
    }

    /** Whether this is how a new game looks: two new tiles, and no points. */
    public boolean isOpening() {
        return score == 0
                && moves == 0
                && board.largestTile() <= 4
                && board.emptyCells() == board.size().cells() - 2;
    }

    public Setup setup() {
        return new Setup(board.size(), odds(), goal);
    }

    public long seed() {
        return deal.seed();
    }

    public Odds odds() {
        return deal.odds();
    }

    @Override
    public Twenty48 after(Direction move) {
        Shift shift = board.shift(move);
        Board next = shift.board().with(spawnOn(shift.board()));
        boolean wins = !isWon() && next.largestTile() >= goal;
        return new Twenty48(deal, next, goal, score + shift.points(), moves + 1, wins ? moves + 1 : wonAt);
    }

    /** What a valid move from here does to each tile. */
    public Turn turn(Direction move) {
        return new Turn(board.slides(move), spawnOn(board.shift(move).board()));
    }

    @Override
    public boolean isOver() {
        return !board.hasMove();
    }

    @Override
    public boolean isWon() {
        return wonAt != NOT_WON;
    }

    private Spawn spawnOn(Board slid) {
        return deal.tileFor(moves + 1, slid);
    }

    /** The tile to aim for now. */
    public long nextGoal() {
        return Math.max(goal(), 2 * board().largestTile());
    }
}
