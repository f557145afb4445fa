package tilepeg.coach.twenty48.flaws;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import tilepeg.coach.twenty48.search.Spawns;
import tilepeg.coach.twenty48.search.Survival;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Slide;

/** Sets two moves side by side, and finds the plainest thing that is wrong with the worse. Each is checked on the board. */
public final class Comparison {
    private static final double GRAVE_RISK = 0.15;
    private static final double NOTABLE_RISK = 0.04;
    private static final double NOTABLE_FORCING = 0.08;
    private static final int CRAMPED = 2;
    private static final int JAM_MOVES = 7;
    private static final long LARGE = 32;
    private static final long MIDDLING = 16;
    private static final long SMALL = 8;

    private final Odds odds;
    private final Survival survival;
    private final Shape before;
    private final Direction move;
    private final Direction betterMove;
    private final Shape worse;
    private final Shape better;
    private final double risk;
    private final double betterRisk;

    public Comparison(Board board, Odds odds, Direction move, Direction betterMove) {
        this.odds = odds;
        survival = new Survival(odds);
        this.move = move;
        this.betterMove = betterMove;
        before = new Shape(board);
        worse = Shape.after(board, move);
        better = Shape.after(board, betterMove);

        risk = survival.risk(board, move);
        betterRisk = survival.risk(board, betterMove);
    }

    public static Flaw flawOf(Board board, Odds odds, Direction move, Direction betterMove) {
        return new Comparison(board, odds, move, betterMove).plainest();
    }

    /** What concerns large tiles comes before the same thing among small ones. */
    public Flaw plainest() {
        return deadEnd(GRAVE_RISK)
                .or(this::corner)
                .or(() -> merge(2 * LARGE))
                .or(this::forced)
                .or(this::trapped)
                .or(() -> pair(LARGE))
                .or(() -> chain(LARGE))
                .or(() -> merge(MIDDLING))
                .or(() -> pair(SMALL))
                .or(() -> deadEnd(NOTABLE_RISK))
                .or(this::jam)
                .or(this::centre)
                .or(this::space)
                .or(this::setUp)
                .or(() -> chain(SMALL))
                .or(this::fewerPairs)
                .or(() -> merge(SMALL))
                .or(this::mixing)
                .orElse(Flaw.NONE);
    }

    /** The same, but any notable risk of the end comes first. */
    public Flaw gravest() {
        return deadEnd(NOTABLE_RISK).or(this::jam).orElseGet(this::plainest);
    }

    /** If the move risks the end by at least so much more. */
    public Optional<Flaw> deadEnd(double least) {
        if (risk - betterRisk < least) {
            return Optional.empty();
        }
        double atOnce = survival.risk(before.board(), move, 1);
        double betterAtOnce = survival.risk(before.board(), betterMove, 1);
        if (atOnce - betterAtOnce >= GRAVE_RISK
                && 2 * atOnce >= risk
                && worse.pairs().isEmpty()) {
            return found(
                    Flaw.Kind.MAY_END_AT_ONCE,
                    worse.cellsOf(0),
                    better.pairs().isEmpty() ? better.cellsOf(0) : cellsOf(better.pairs()),
                    percent(atOnce),
                    percent(betterAtOnce));
        }
        boolean noMerge = worse.pairs().isEmpty() && !better.pairs().isEmpty();
        return found(
                noMerge ? Flaw.Kind.LEAVES_NO_MERGE : Flaw.Kind.RISKS_THE_END,
                worse.cellsOf(0),
                noMerge ? cellsOf(better.pairs()) : better.cellsOf(0),
                percent(risk),
                percent(betterRisk));
    }

    /** Only on a cramped board, where looking further ahead is cheap. */
    private Optional<Flaw> jam() {
        if (Math.max(worse.board().emptyCells(), better.board().emptyCells()) > CRAMPED
                || before.board().size().cells() > Size.CLASSIC.cells()) {
            return Optional.empty();
        }
        double later = survival.risk(before.board(), move, JAM_MOVES);
        double betterLater = later < GRAVE_RISK ? later : survival.risk(before.board(), betterMove, JAM_MOVES);
        return later - betterLater < GRAVE_RISK
                ? Optional.empty()
                : found(Flaw.Kind.JAMS_SOON, worse.cellsOf(0), better.cellsOf(0), percent(later), percent(betterLater));
    }

    public Optional<Flaw> corner() {
        long largest = better.board().largestTile();
        if (largest < LARGE
                || largest != worse.board().largestTile()
                || better.heldCorners().isEmpty()
                || !worse.heldCorners().isEmpty()) {
            return Optional.empty();
        }
        boolean wasThere =
                before.board().largestTile() == largest && before.heldCorners().containsAll(better.heldCorners());
        return found(
                wasThere ? Flaw.Kind.LEAVES_THE_CORNER : Flaw.Kind.MISSES_THE_CORNER,
                worse.cellsOf(largest),
                better.heldCorners(),
                largest);
    }

    private Optional<Flaw> forced() {
        long largest = worse.board().largestTile();
        if (largest < LARGE
                || largest != better.board().largestTile()
                || worse.heldCorners().isEmpty()
                || better.heldCorners().isEmpty()) {
            return Optional.empty();
        }
        double chance = worse.chanceOfBeingForcedOut(odds);
        double betterChance = chance < NOTABLE_FORCING ? chance : better.chanceOfBeingForcedOut(odds);
        return chance - betterChance < NOTABLE_FORCING
                ? Optional.empty()
                : found(
                        Flaw.Kind.MAY_FORCE_IT_OUT,
                        worse.heldCorners(),
                        better.heldCorners(),
                        largest,
                        percent(chance),
                        percent(betterChance));
    }

    private Optional<Flaw> trapped() {
        List<Cell> trapped = worse.walledIn();
        return trapped.isEmpty() || !better.walledIn().isEmpty()
                ? Optional.empty()
                : found(Flaw.Kind.WALLS_IN, trapped.subList(0, 1), List.of(), worse.tile(trapped.get(0)));
    }

    /** Only the largest link in which the boards differ counts, whichever move it speaks for. */
    public Optional<Flaw> chain(long least) {
        List<Long> tiles = better.tiles();
        for (int index = 1; index < tiles.size() && tiles.get(index) >= least; index++) {
            long large = tiles.get(index - 1);
            long next = tiles.get(index);
            List<Cell> link = better.touching(large, next);
            // Where only one of the moves merges such tiles, "the 16" is not the same tile on the two boards.
            if (worse.cellsOf(large).size() != better.cellsOf(large).size()
                    || worse.cellsOf(next).size() != better.cellsOf(next).size()
                    || before.merges(move).stream().anyMatch(pair -> pair.tile() == next)) {
                break;
            }
            if (link.isEmpty() != worse.touching(large, next).isEmpty()) {
                List<Cell> apart = Stream.concat(worse.cellsOf(large).stream(), worse.cellsOf(next).stream())
                        .toList();
                return link.isEmpty() ? Optional.empty() : found(Flaw.Kind.PARTS, apart, link, large, next);
            }
        }
        return Optional.empty();
    }

    private Optional<Flaw> centre() {
        Optional<Cell> cell = worse.largestInside();
        long tile = cell.map(worse::tile).orElse(0L);
        return tile < LARGE
                        || better.largestInside().map(better::tile).orElse(0L) >= tile
                        || better.cellsOf(tile).isEmpty()
                ? Optional.empty()
                : found(Flaw.Kind.BLOCKS_THE_CENTRE, cell.stream().toList(), better.cellsOf(tile), tile);
    }

    /** If the better move makes a larger tile, of at least this size. */
    public Optional<Flaw> merge(long least) {
        long half = largest(before.merges(betterMove));
        if (2 * half < least || half <= largest(before.merges(move))) {
            return Optional.empty();
        }
        List<Cell> made = before.board().slides(betterMove).stream()
                .filter(slide -> slide.merges() && before.tile(slide.from()) == half)
                .map(Slide::to)
                .toList();
        return found(Flaw.Kind.MISSES_A_MERGE, worse.cellsOf(half), made, 2 * half);
    }

    /** If it lines up a larger pair, of at least this size. */
    public Optional<Flaw> pair(long least) {
        long tile = largest(better.pairs());
        return tile < least || tile <= largest(worse.pairs()) || tile <= largest(before.merges(move))
                ? Optional.empty()
                : found(
                        Flaw.Kind.MISSES_A_PAIR,
                        worse.cellsOf(tile),
                        cellsOf(better.pairs().subList(0, 1)),
                        tile);
    }

    private Optional<Flaw> fewerPairs() {
        return worse.pairs().size() >= better.pairs().size()
                ? Optional.empty()
                : found(
                        Flaw.Kind.LINES_UP_FEWER,
                        cellsOf(worse.pairs()),
                        cellsOf(better.pairs()),
                        worse.pairs().size(),
                        better.pairs().size());
    }

    private Optional<Flaw> setUp() {
        long tile = better.largestWithinTwoMoves();
        return tile < MIDDLING
                        || tile <= worse.largestWithinTwoMoves()
                        || tile <= 2 * largest(before.merges(move))
                        || chanceWithinTwoMoves(worse, tile) > 0
                        || chanceWithinTwoMoves(better, tile) < 0.5
                ? Optional.empty()
                : better.board().legalMoves().stream()
                        .filter(next ->
                                largest(Shape.after(better.board(), next).pairs()) == tile / 2)
                        .findFirst()
                        .map(next -> new Flaw(
                                Flaw.Kind.SETS_UP_LESS,
                                List.of(tile / 2),
                                worse.cellsOf(tile / 2),
                                better.cellsOf(tile / 2),
                                Optional.of(next)));
    }

    /** The next new tile may spoil the way to a tile, or open one. */
    private double chanceWithinTwoMoves(Shape after, long tile) {
        return Spawns.expect(after.board(), odds, next -> new Shape(next).largestWithinTwoMoves() >= tile ? 1 : 0);
    }

    private Optional<Flaw> mixing() {
        List<Cell> dwarfed = worse.dwarfed();
        List<Cell> betterDwarfed = better.dwarfed();
        return dwarfed.size() <= betterDwarfed.size()
                ? Optional.empty()
                : found(Flaw.Kind.MIXES_SIZES, dwarfed, betterDwarfed, dwarfed.size(), betterDwarfed.size());
    }

    private Optional<Flaw> space() {
        int free = worse.board().emptyCells();
        int betterFree = better.board().emptyCells();
        return free >= betterFree
                ? Optional.empty()
                : found(Flaw.Kind.FREES_FEWER, worse.cellsOf(0), better.cellsOf(0), free, betterFree);
    }

    private static long largest(List<Shape.Pair> pairs) {
        return pairs.stream().mapToLong(Shape.Pair::tile).max().orElse(0);
    }

    private static List<Cell> cellsOf(List<Shape.Pair> pairs) {
        return pairs.stream().flatMap(pair -> pair.cells().stream()).distinct().toList();
    }

    private static long percent(double chance) {
        return Math.round(100 * chance);
    }

    private static Optional<Flaw> found(Flaw.Kind kind, List<Cell> cells, List<Cell> betterCells, long... figures) {
        return Optional.of(new Flaw(kind, LongStream.of(figures).boxed().toList(), cells, betterCells));
    }
}
