package tilepeg.coach.twenty48.flaws;

import java.util.List;
import java.util.Optional;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;

/**
 * How the board that a move leaves falls short of the one that a better move leaves, before any new tile.
 *
 * @param figures tiles, counts or percentages, as the kind says
 * @param cells those that matter after the move
 * @param betterCells those that matter after the better one
 * @param next the move to make after the better one, if the claim needs it
 */
public record Flaw(Kind kind, List<Long> figures, List<Cell> cells, List<Cell> betterCells, Optional<Direction> next) {
    static final Flaw NONE = new Flaw(Kind.NOTHING_PLAIN, List.of(), List.of(), List.of());

    /** One that shows without a further move. */
    public Flaw(Kind kind, List<Long> figures, List<Cell> cells, List<Cell> betterCells) {
        this(kind, figures, cells, betterCells, Optional.empty());
    }

    /** What is claimed. Where there are two like figures, the second is the better move's. */
    public enum Kind {
        /** The percentages of new tiles that end the game. The move leaves no two tiles that can merge. */
        MAY_END_AT_ONCE(Theme.DEAD_END),
        /** The percentages of games that end within four moves, with the best play. */
        RISKS_THE_END(Theme.DEAD_END),
        /** The same, and the move leaves no two tiles that can merge, where the better one does. */
        LEAVES_NO_MERGE(Theme.DEAD_END),
        /** The largest tile, which was in a corner. */
        LEAVES_THE_CORNER(Theme.CORNER),
        /** The largest tile, which the better move brings into a corner that it was not in. */
        MISSES_THE_CORNER(Theme.CORNER),
        /** The largest tile, and the percentages of new tiles after which every move takes it from its corner. */
        MAY_FORCE_IT_OUT(Theme.FORCED),
        /** A small tile whose neighbours are all at least four times its size. The better move leaves no such tile. */
        WALLS_IN(Theme.TRAPPED),
        /** A tile and the next smaller one, which are neighbours only after the better move. */
        PARTS(Theme.CHAIN),
        /** The largest tile that is away from the edges. None so large is after the better move. */
        BLOCKS_THE_CENTRE(Theme.CENTRE),
        /** The tile that the better move makes, which is larger than any that this one does. */
        MISSES_A_MERGE(Theme.MERGE),
        /** The tile of which the better move lines up two. This one lines up none so large, and merges none. */
        MISSES_A_PAIR(Theme.PAIR),
        /** The tile of which the next move lines up two after the better one, new tiles aside. After this one none so large. */
        SETS_UP_LESS(Theme.PAIR),
        /** How many tiles have a neighbour of eight times their size or more. */
        MIXES_SIZES(Theme.CHAIN),
        /** How many pairs of equal tiles are lined up. */
        LINES_UP_FEWER(Theme.PAIR),
        /** The percentages of games that end within seven moves, with the best play. */
        JAMS_SOON(Theme.SPACE),
        /** How many cells are free. */
        FREES_FEWER(Theme.SPACE),
        NOTHING_PLAIN(Theme.OTHER);

        private final Theme theme;

        Kind(Theme theme) {
            this.theme = theme;
        }
    }

    public Theme theme() {
        return kind.theme;
    }

    /** Whether it is a chance that the game soon ends. */
    public boolean isRisk() {
        return theme() == Theme.DEAD_END || kind == Kind.JAMS_SOON;
    }
}
