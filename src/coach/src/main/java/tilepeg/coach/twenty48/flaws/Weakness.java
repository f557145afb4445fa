package tilepeg.coach.twenty48.flaws;

import java.util.List;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;

/**
 * What makes a board hard to play, where no single move is to blame.
 *
 * @param figures tiles or counts, as the kind says
 */
public record Weakness(Kind kind, List<Long> figures, List<Cell> cells) {
    private static final long LARGE = 32;

    /** What is claimed. */
    public enum Kind {
        /** The largest tile, which is in no corner. */
        OUT_OF_THE_CORNER(Theme.CORNER),
        /** A large tile that occurs more than once, never side by side. */
        TWINS_APART(Theme.CHAIN),
        /** A small tile whose neighbours are all at least four times its size. */
        WALLED_IN(Theme.TRAPPED),
        /** A large tile and the next smaller one, which are not neighbours. */
        CHAIN_BROKEN(Theme.CHAIN),
        /** How many cells are free. */
        CROWDED(Theme.SPACE);

        private final Theme theme;

        Kind(Theme theme) {
            this.theme = theme;
        }
    }

    /** The first that holds, in the order of the kinds. */
    public static Weakness of(Board board) {
        Shape shape = new Shape(board);
        List<Long> large = shape.tiles().stream().filter(tile -> tile >= LARGE).toList();
        if (!large.isEmpty() && shape.heldCorners().isEmpty()) {
            return new Weakness(Kind.OUT_OF_THE_CORNER, large.subList(0, 1), shape.cellsOf(large.get(0)));
        }
        for (long tile : large) {
            if (shape.cellsOf(tile).size() > 1 && shape.touching(tile, tile).isEmpty()) {
                return new Weakness(Kind.TWINS_APART, List.of(tile), shape.cellsOf(tile));
            }
        }
        List<Cell> walledIn = shape.walledIn();
        if (!walledIn.isEmpty()) {
            return new Weakness(Kind.WALLED_IN, List.of(shape.tile(walledIn.get(0))), walledIn.subList(0, 1));
        }
        for (int index = 1; index < large.size(); index++) {
            List<Long> link = large.subList(index - 1, index + 1);
            if (shape.touching(link.get(0), link.get(1)).isEmpty()) {
                return new Weakness(
                        Kind.CHAIN_BROKEN,
                        link,
                        link.stream()
                                .flatMap(tile -> shape.cellsOf(tile).stream())
                                .toList());
            }
        }
        return new Weakness(Kind.CROWDED, List.of((long) board.emptyCells()), shape.cellsOf(0));
    }

    public Theme theme() {
        return kind.theme;
    }
}
