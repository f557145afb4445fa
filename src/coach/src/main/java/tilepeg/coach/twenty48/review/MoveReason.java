package tilepeg.coach.twenty48.review;

/** Why a move got its grade. Each figure is given for the played move, and then for the better one. */
public sealed interface MoveReason {
    /** The reasons that need no figure. */
    enum Plain implements MoveReason {
        ONLY_MOVE,
        NONE_BETTER,
        NEARLY_AS_GOOD,
        BROKE_THE_ORDER,
        WORSE_BOARDS_AHEAD
    }

    /** The chances of losing within four moves. */
    record RiskedTheGame(double risk, double betterRisk) implements MoveReason {}

    /** The largest tile ended in no corner, where the better move has it in one. */
    record LeftTheCorner(long tile) implements MoveReason {}

    /** The better move makes this tile, which is larger than any that the played one makes. */
    record MissedAMerge(long tile) implements MoveReason {}

    /** The cells that are free before the new tile. */
    record FewerFreeCells(int cells, int betterCells) implements MoveReason {}

    /** The pairs of equal tiles that stand side by side. */
    record FewerPairs(int pairs, int betterPairs) implements MoveReason {}
}
