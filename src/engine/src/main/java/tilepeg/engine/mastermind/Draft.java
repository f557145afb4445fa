package tilepeg.engine.mastermind;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The row being filled, which is no part of the game until it is submitted. Immutable.
 *
 * @param holes the colour in each hole, or {@link #EMPTY}
 * @param chosen the hole that the next peg goes into; past the last one when the row is full and none is chosen
 * @param order the filled holes, in the order in which they were filled
 * @param held the holes whose pegs stay for the next row
 */
public record Draft(List<Integer> holes, int chosen, List<Integer> order, Set<Integer> held) {
    public static final int EMPTY = 0;

    public static Draft empty(int pegs) {
        return new Draft(Collections.nCopies(pegs, EMPTY), 0, List.of(), Set.of());
    }

    public static Draft of(Code code) {
        return new Draft(
                code.colours(),
                code.pegs(),
                IntStream.range(0, code.pegs()).boxed().toList(),
                Set.of());
    }

    public boolean hasChosenHole() {
        return chosen < holes.size();
    }

    /** The code, once every hole is filled. */
    public Optional<Code> code() {
        return holes.contains(EMPTY) ? Optional.empty() : Optional.of(new Code(holes));
    }

    /** Puts a peg in a hole, and chooses the next empty one. */
    public Draft with(int hole, int colour) {
        List<Integer> filled = new ArrayList<>(holes);
        filled.set(hole, colour);
        int next = IntStream.range(hole, hole + holes.size())
                .map(index -> index % holes.size())
                .filter(index -> filled.get(index) == EMPTY)
                .findFirst()
                .orElse(holes.size());
        return new Draft(
                List.copyOf(filled),
                next,
                Stream.concat(orderWithout(hole), Stream.of(hole)).toList(),
                heldWithout(hole));
    }

    /** Takes the peg out of a hole, and chooses that hole. */
    public Draft without(int hole) {
        List<Integer> left = new ArrayList<>(holes);
        left.set(hole, EMPTY);
        return new Draft(List.copyOf(left), hole, orderWithout(hole).toList(), heldWithout(hole));
    }

    /** Takes out the peg that was placed last. */
    public Draft withoutLast() {
        return order.isEmpty() ? this : without(order.get(order.size() - 1));
    }

    public Draft withoutChosen() {
        return hasChosenHole() ? without(chosen) : this;
    }

    /** Chooses the hole so many places along, or the one at that end. */
    public Draft choosing(int step) {
        return new Draft(holes, Math.max(0, Math.min(holes.size() - 1, chosen + step)), order, held);
    }

    /** Moves a peg to another hole. One that is there takes its place. */
    public Draft swapping(int from, int to) {
        Draft left = holes.get(to) == EMPTY ? without(from) : with(from, holes.get(to));
        return from == to ? this : left.with(to, holes.get(from));
    }

    /** Holds the peg in a hole, or lets go of it. */
    public Draft holding(int hole) {
        Set<Integer> now = new HashSet<>(held);
        if (!now.remove(hole) && holes.get(hole) != EMPTY) {
            now.add(hole);
        }
        return new Draft(holes, chosen, order, Set.copyOf(now));
    }

    /** The hole that a key for holding means: the chosen one if it has a peg, and otherwise the one last filled. */
    public OptionalInt holeToHold() {
        if (hasChosenHole() && holes.get(chosen) != EMPTY) {
            return OptionalInt.of(chosen);
        }
        return order.isEmpty() ? OptionalInt.empty() : OptionalInt.of(order.get(order.size() - 1));
    }

    /** The next row, which has the held pegs already. Backspace leaves those alone. */
    public Draft next() {
        List<Integer> kept = IntStream.range(0, holes.size())
                .mapToObj(hole -> held.contains(hole) ? holes.get(hole) : EMPTY)
                .toList();
        return new Draft(kept, kept.contains(EMPTY) ? kept.indexOf(EMPTY) : kept.size(), List.of(), held);
    }

    private Set<Integer> heldWithout(int hole) {
        return held.stream().filter(other -> other != hole).collect(Collectors.toUnmodifiableSet());
    }

    private Stream<Integer> orderWithout(int hole) {
        return order.stream().filter(filled -> filled != hole);
    }
}
