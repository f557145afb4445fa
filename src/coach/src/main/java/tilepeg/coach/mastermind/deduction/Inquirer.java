package tilepeg.coach.mastermind.deduction;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.coach.mastermind.proof.Claim;
import tilepeg.coach.mastermind.proof.Knowledge;
import tilepeg.engine.mastermind.Code;

/**
 * Finds what a guess asks.
 *
 * @param replies what would be known after each feedback that it can get
 */
record Inquirer(Code guess, Knowledge known, List<Knowledge> replies) {
    /** More alternatives than this make no clear question. */
    private static final int MOST_CHOICES = 3;

    /** In the order of their kinds. */
    List<Inquiry> all() {
        List<Inquiry> found = new ArrayList<>();
        List<Integer> undecided = colours()
                .filter(colour -> known.least(colour) == 0 && known.most(colour) > 0)
                .toList();
        add(
                found,
                Inquiry.Kind.WHETHER,
                undecided.stream()
                        .filter(colour -> always(then -> then.least(colour) > 0 || then.most(colour) == 0))
                        .toList(),
                List.of());
        add(
                found,
                Inquiry.Kind.TRIES_COLOURS,
                undecided.stream().filter(guess.colours()::contains).toList(),
                List.of());
        colours().forEach(colour -> askOfColour(found, colour));
        holes().forEach(hole -> askOfHole(found, hole));
        found.sort(Comparator.comparing(Inquiry::kind));
        return found;
    }

    private void askOfColour(List<Inquiry> found, int colour) {
        List<Integer> open = holes().filter(hole -> known.canBe(hole, colour)).toList();
        if (known.least(colour) == 1
                && known.most(colour) == 1
                && isChoice(open)
                && always(then -> open.stream().anyMatch(hole -> then.proves(Claim.is(hole, colour))))) {
            add(found, Inquiry.Kind.WHERE, List.of(colour), open);
        }
        if (known.least(colour) < known.most(colour) && always(then -> then.least(colour) == then.most(colour))) {
            add(found, Inquiry.Kind.HOW_OFTEN, List.of(colour), List.of());
        }
    }

    private void askOfHole(List<Inquiry> found, int hole) {
        List<Integer> open =
                colours().filter(colour -> known.canBe(hole, colour)).toList();
        if (isChoice(open) && always(then -> open.stream().anyMatch(colour -> then.proves(Claim.is(hole, colour))))) {
            add(found, Inquiry.Kind.WHICH, open, List.of(hole));
        }
        int tried = guess.colour(hole);
        if (open.size() > 1 && open.contains(tried)) {
            if (always(then -> then.proves(Claim.is(hole, tried)) || !then.canBe(hole, tried))) {
                add(found, Inquiry.Kind.WHETHER_THERE, List.of(tried), List.of(hole));
            } else if (known.least(tried) > 0) {
                add(found, Inquiry.Kind.TRIES_HOLE, List.of(tried), List.of(hole));
            }
        }
    }

    private static void add(List<Inquiry> found, Inquiry.Kind kind, List<Integer> colours, List<Integer> holes) {
        if (!colours.isEmpty()) {
            found.add(new Inquiry(kind, colours, holes));
        }
    }

    private static boolean isChoice(List<Integer> open) {
        return open.size() > 1 && open.size() <= MOST_CHOICES;
    }

    private boolean always(Predicate<Knowledge> test) {
        return replies.stream().allMatch(test);
    }

    private Stream<Integer> colours() {
        return IntStream.rangeClosed(1, known.rules().colours()).boxed();
    }

    private Stream<Integer> holes() {
        return IntStream.range(0, guess.pegs()).boxed();
    }
}
