package tilepeg.coach.twenty48.teacher;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;

/** A move as the teacher explains it: what it is for, and what it gives up of the plan, if anything. */
public record Explanation(Ranking ranking, Direction move, Aim aim, Optional<Departure> departure) {
    /** Of the teacher's own move. */
    public static Explanation of(Ranking ranking) {
        return of(ranking, ranking.move());
    }

    public static Explanation of(Ranking ranking, Direction move) {
        return new Explanation(ranking, move, Aims.of(ranking, move), Departure.of(ranking, move));
    }

    /** The board that the move leaves, before its new tile. */
    public Board after() {
        return ranking.board().shift(move).board();
    }

    /** The cells that are spoken of, on the board before the move. */
    public List<Cell> cells() {
        Stream<Cell> corner = departure.stream()
                .map(gone -> ranking.plan().corner(ranking.board().size()));
        return Stream.concat(corner, departure.isEmpty() || aim.isGain() ? aim.cells().stream() : Stream.empty())
                .distinct()
                .toList();
    }
}
