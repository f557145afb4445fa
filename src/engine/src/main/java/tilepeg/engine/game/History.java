package tilepeg.engine.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game: its first position, its moves, and a cursor between the moves that stand and those that were undone.
 * Immutable. A move, an undo and a redo cost the same however long the game is.
 *
 * @param <P> a position
 * @param <M> a move
 */
public final class History<P extends Position<P, M>, M> {
    /** Only every so many positions are kept; the others are replayed, so a long game takes little memory. */
    private static final int CHECKPOINT_SPACING = 32;

    private final P start;
    private final P position;
    private final @Nullable Link<P, M> played;
    private final @Nullable Link<P, M> undone;
    private final int length;

    private History(P start, P position, @Nullable Link<P, M> played, @Nullable Link<P, M> undone, int length) {
        this.start = start;
        this.position = position;
        this.played = played;
        this.undone = undone;
        this.length = length;
    }

    public static <P extends Position<P, M>, M> History<P, M> from(P start) {
        return new History<>(start, start, null, null, 0);
    }

    public P start() {
        return start;
    }

    /** The position at the cursor. */
    public P position() {
        return position;
    }

    /** How many moves stand. */
    public int cursor() {
        return position.moves();
    }

    /** How many moves there are, the undone ones included. */
    public int length() {
        return length;
    }

    /** Makes a move at the cursor, which drops any undone moves. */
    public History<P, M> play(M move) {
        P next = position.after(move);
        P checkpoint = next.moves() % CHECKPOINT_SPACING == 0 ? next : null;
        return new History<>(start, next, new Link<>(move, checkpoint, played), null, next.moves());
    }

    /** The move that an undo would take back. */
    public Optional<M> lastMove() {
        return played == null ? Optional.empty() : Optional.of(played.move);
    }

    /** The move that a redo would make. */
    public Optional<M> nextMove() {
        return undone == null ? Optional.empty() : Optional.of(undone.move);
    }

    /** The same game with its cursor after the given number of moves. */
    public History<P, M> at(int cursor) {
        Objects.checkIndex(cursor, length + 1);
        Link<P, M> before = played;
        Link<P, M> after = undone;
        for (int n = cursor(); n > cursor && before != null; n--) {
            after = new Link<>(before.move, before.checkpoint, after);
            before = before.rest;
        }
        for (int n = cursor(); n < cursor && after != null; n++) {
            before = new Link<>(after.move, after.checkpoint, before);
            after = after.rest;
        }
        return new History<>(start, positionAfter(before), before, after, length);
    }

    /** The game at its last position that has a move: this one, or the one before. */
    public History<P, M> beforeItsEnd() {
        return position.isOver() && cursor() > 0 ? at(cursor() - 1) : this;
    }

    /** The game as it stands, without the moves that were undone. */
    public History<P, M> cut() {
        return new History<>(start, position, played, null, cursor());
    }

    /** The moves from the given index to the end, the undone ones included. */
    public List<M> movesFrom(int index) {
        Deque<M> moves = new ArrayDeque<>();
        int n = cursor();
        for (Link<P, M> link = played; link != null && n > index; link = link.rest, n--) {
            moves.addFirst(link.move);
        }
        n = cursor();
        for (Link<P, M> link = undone; link != null && index < length; link = link.rest, n++) {
            if (n >= index) {
                moves.addLast(link.move);
            }
        }
        return List.copyOf(moves);
    }

    private P positionAfter(@Nullable Link<P, M> link) {
        if (link == null) {
            return start;
        }
        return link.checkpoint != null
                ? link.checkpoint
                : positionAfter(link.rest).after(link.move);
    }

    /** A move in a chain that leads away from the cursor. Not a record, whose equals would walk the whole chain. */
    private static final class Link<P, M> {
        private final M move;
        private final @Nullable P checkpoint;
        private final @Nullable Link<P, M> rest;

        Link(M move, @Nullable P checkpoint, @Nullable Link<P, M> rest) {
            this.move = move;
            this.checkpoint = checkpoint;
            this.rest = rest;
        }
    }
}
