package tilepeg.coach.twenty48.search;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.engine.game.BadInputException;

/** How far the coach searches: to a depth, or ever deeper for some time. */
public record Lookahead(OptionalInt depth, OptionalInt millis) {
    static final int DEEPEST = 12;

    /** As in the window: depth 3 on a 4×4 board, or more if it is cramped, which takes a few milliseconds. */
    public static final Lookahead USUAL = new Lookahead(OptionalInt.empty(), OptionalInt.empty());

    public static Lookahead toDepth(int depth) {
        if (depth < 1 || depth > DEEPEST) {
            throw new BadInputException("search.depth", DEEPEST, depth);
        }
        return new Lookahead(OptionalInt.of(depth), OptionalInt.empty());
    }

    public static Lookahead forMillis(int millis) {
        if (millis < 1) {
            throw new BadInputException("search.time", millis);
        }
        return new Lookahead(OptionalInt.empty(), OptionalInt.of(millis));
    }

    /** Runs a search at the depth asked for, or by iterative deepening, and gives the deepest result. */
    public <T> T search(int usualDepth, BiFunction<Integer, Deadline, T> search) {
        if (millis.isEmpty()) {
            return search.apply(depth.orElse(usualDepth), Deadline.NEVER);
        }
        Deadline deadline = Deadline.inMillis(millis.getAsInt());
        T deepest = search.apply(1, Deadline.NEVER);
        for (int level = 2; level <= DEEPEST; level++) {
            int next = level;
            Optional<T> deeper = Deadline.within(() -> search.apply(next, deadline));
            if (deeper.isEmpty()) {
                break;
            }
            deepest = deeper.get();
        }
        return deepest;
    }
}
