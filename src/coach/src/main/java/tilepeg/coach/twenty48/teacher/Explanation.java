package tilepeg.coach.twenty48.teacher;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import tilepeg.coach.twenty48.flaws.Shape;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;

/** A move as the teacher explains it: what it is for, and what it gives up of the plan, if anything. */
public record Explanation(Ranking ranking, Direction move, Aim aim, Optional<Departure> departure) {
    private static final long LEAST_PUT_OFF = 16;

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

    /** The largest tile of which two could merge now, if they are worth a word, and two still can after the move. */
    public OptionalLong putOff() {
        Shape before = new Shape(ranking.board());
        long tile = before.largestPair();
        boolean waits = tile >= LEAST_PUT_OFF
                && before.merges(move).stream().noneMatch(pair -> pair.tile() == tile)
                && new Shape(after()).pairs().stream().anyMatch(pair -> pair.tile() == tile);
        return waits ? OptionalLong.of(tile) : OptionalLong.empty();
    }
}
