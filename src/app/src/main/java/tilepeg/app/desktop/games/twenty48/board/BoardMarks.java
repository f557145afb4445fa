package tilepeg.app.desktop.games.twenty48.board;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;

/**
 * What is pointed out on a board.
 *
 * @param played a move that was made in the place of the best
 * @param letters the keys that name some of the empty cells
 */
public record BoardMarks(
        Optional<Direction> best, Optional<Direction> played, List<Cell> ringed, Map<Cell, String> letters) {
    public static final BoardMarks NONE = ringing(List.of());

    public static BoardMarks ringing(List<Cell> cells) {
        return new BoardMarks(Optional.empty(), Optional.empty(), cells, Map.of());
    }

    public BoardMarks withBest(Optional<Direction> move) {
        return new BoardMarks(move, played, ringed, letters);
    }

    public BoardMarks withPlayed(Optional<Direction> move) {
        return new BoardMarks(best, move, ringed, letters);
    }
}
