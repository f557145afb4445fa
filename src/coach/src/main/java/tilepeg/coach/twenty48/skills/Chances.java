package tilepeg.coach.twenty48.skills;

import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.function.Predicate;
import tilepeg.coach.twenty48.flaws.Shape;
import tilepeg.coach.twenty48.search.Survival;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;

/** Says which of a board's moves would show a skill. */
final class Chances {
    /** With so few free cells, room is short. */
    private static final int SHORT_OF_ROOM = 4;
    /** Smaller pairs come by themselves. */
    static final long LEAST_SET_UP = 8;
    /** Smaller tiles need no corner. */
    private static final long LEAST_CORNER = 32;

    static final long LEAST_ORDERED = 8;
    private static final double GRAVE_RISK = 0.1;
    static final double AS_SAFE = 0.02;

    private Chances() {}

    /**
     * Whether a move showed a skill; nothing if the board gave no chance to.
     *
     * @param unused the direction that the player leaves alone
     */
    static Optional<Boolean> taken(Skill skill, Board board, Direction move, Odds odds, Direction unused) {
        return switch (skill) {
            case ROOM ->
                board.emptyCells() > SHORT_OF_ROOM
                        ? Optional.empty()
                        : choice(board, move, way -> board.shift(way).points() > 0);
            case DIRECTION -> choice(board, move, way -> way != unused);
            case SET_UP ->
                new Shape(board).largestPair() >= LEAST_SET_UP
                        ? Optional.empty()
                        : choice(board, move, way -> Shape.after(board, way).largestPair() >= LEAST_SET_UP);
            case CORNER ->
                board.largestTile() < LEAST_CORNER
                        ? Optional.empty()
                        : Optional.of(!Shape.after(board, move).heldCorners().isEmpty());
            case ORDER ->
                Optional.of(Shape.after(board, move))
                        .filter(after -> board.largestTile() >= LEAST_CORNER
                                && after.largest(3).get(2) >= LEAST_ORDERED)
                        .map(Shape::isInOrder);
            case SAFETY -> safety(board, move, odds);
        };
    }

    /** There is a choice if some of the legal moves would do, and some would not. */
    private static Optional<Boolean> choice(Board board, Direction move, Predicate<Direction> does) {
        boolean did = does.test(move);
        return board.legalMoves().stream().anyMatch(other -> does.test(other) != did)
                ? Optional.of(did)
                : Optional.empty();
    }

    private static Optional<Boolean> safety(Board board, Direction move, Odds odds) {
        Survival survival = new Survival(odds);
        DoubleSummaryStatistics risks = board.legalMoves().stream()
                .mapToDouble(other -> survival.risk(board, other))
                .summaryStatistics();
        return risks.getMax() - risks.getMin() < GRAVE_RISK
                ? Optional.empty()
                : Optional.of(survival.risk(board, move) - risks.getMin() <= AS_SAFE);
    }
}
