package tilepeg.coach.mastermind;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Ways to swap holes and colours that leave a set of secrets as it is. Guesses that such a swap turns into each other are
 * equally good, so only the lowest need be tried. The swaps are found in the set itself, whatever guesses led to it.
 */
final class Symmetry {
    /** Moves the peg in hole {@code holes[h]} to hole {@code h}, and recolours it. */
    private record Swap(int[] holes, int[] colours) {}

    private final Codes codes;
    private final int[] secrets;

    /** The secrets' digits, to look a code up in. */
    private final int[] members;

    /** How many secrets have each colour in each hole. A symmetry must keep these, which rules most out at once. */
    private final int[][] census;

    /** Colours that can be swapped freely form a class. Each colour has its class's lowest, and the next, or -1. */
    private final int[] lowest;

    private final int[] following;
    private final int[] unmoved;
    private final List<Swap> swaps = new ArrayList<>();
    private int absentColours;

    Symmetry(Codes codes, int[] secrets) {
        this.codes = codes;
        this.secrets = secrets;
        members = new int[secrets.length];
        census = new int[codes.colours][codes.pegs];
        for (int index = 0; index < secrets.length; index++) {
            members[index] = codes.digits[secrets[index]];
            for (int hole = 0; hole < codes.pegs; hole++) {
                census[codes.colourAt(members[index], hole)][hole]++;
            }
        }
        lowest = identity(codes.colours);
        following = new int[codes.colours];
        unmoved = identity(codes.pegs);
        boolean anyClass = findClasses();
        findSwaps(identity(codes.pegs), 0);
        if (!anyClass) {
            // The first swap changes nothing.
            swaps.remove(0);
        }
    }

    /** Whether no swap that we know turns this guess into a lower one. */
    boolean isLowest(int guess) {
        int digits = codes.digits[guess];
        for (int index = 0; index < swaps.size(); index++) {
            if (lowers(swaps.get(index), digits)) {
                return false;
            }
        }
        return true;
    }

    /** Applies a swap, and then gives each class its colours in ascending order of first use. */
    private boolean lowers(Swap swap, int digits) {
        // Four bits for each colour: what it has become, plus one; and for each class, the last colour given out, plus
        // one.
        long renamed = 0;
        long given = 0;
        for (int hole = 0; hole < codes.pegs; hole++) {
            int colour = swap.colours[codes.colourAt(digits, swap.holes[hole])];
            int name = (int) (renamed >>> 4 * colour & 0xF) - 1;
            if (name < 0) {
                int head = lowest[colour];
                int last = (int) (given >>> 4 * head & 0xF) - 1;
                // Where colours may repeat, one colour that is in no secret can stand in for them all.
                name = last < 0 || codes.repeats && (absentColours >>> colour & 1) != 0 ? head : following[last];
                renamed |= name + 1L << 4 * colour;
                given = given & ~(0xFL << 4 * head) | name + 1L << 4 * head;
            }
            int own = codes.colourAt(digits, hole);
            if (name != own) {
                return name < own;
            }
        }
        return false;
    }

    private boolean findClasses() {
        boolean any = false;
        Arrays.fill(following, -1);
        for (int colour = 0; colour < codes.colours; colour++) {
            absentColours |= Arrays.equals(census[colour], new int[codes.pegs]) ? 1 << colour : 0;
            for (int other = colour - 1; other >= 0; other--) {
                if (following[other] < 0
                        && Arrays.equals(census[colour], census[other])
                        && keepsSecrets(exchange(colour, other))) {
                    following[other] = colour;
                    lowest[colour] = lowest[other];
                    any = true;
                    break;
                }
            }
        }
        return any;
    }

    private Swap exchange(int one, int other) {
        int[] colours = identity(codes.colours);
        colours[one] = other;
        colours[other] = one;
        return new Swap(unmoved, colours);
    }

    /** Tries each order of the holes, with the first recolouring that the census allows. */
    private void findSwaps(int[] holes, int settled) {
        if (settled == holes.length) {
            recolouring(holes, settled)
                    .map(colours -> new Swap(holes.clone(), colours))
                    .filter(this::keepsSecrets)
                    .ifPresent(swaps::add);
            return;
        }
        for (int pick = settled; pick < holes.length; pick++) {
            int[] next = holes.clone();
            next[settled] = holes[pick];
            next[pick] = holes[settled];
            if (recolouring(next, settled + 1).isPresent()) {
                findSwaps(next, settled + 1);
            }
        }
    }

    private Optional<int[]> recolouring(int[] holes, int settled) {
        int[] colours = new int[codes.colours];
        int taken = 0;
        for (int colour = 0; colour < colours.length; colour++) {
            int target = 0;
            while (target < colours.length
                    && ((taken >>> target & 1) != 0 || !censusAgrees(colour, target, holes, settled))) {
                target++;
            }
            if (target == colours.length) {
                return Optional.empty();
            }
            colours[colour] = target;
            taken |= 1 << target;
        }
        return Optional.of(colours);
    }

    private boolean censusAgrees(int colour, int target, int[] holes, int settled) {
        for (int hole = 0; hole < settled; hole++) {
            if (census[colour][holes[hole]] != census[target][hole]) {
                return false;
            }
        }
        return true;
    }

    private boolean keepsSecrets(Swap swap) {
        if (secrets.length == codes.size) {
            return true;
        }
        for (int member : members) {
            int image = 0;
            for (int hole = 0; hole < codes.pegs; hole++) {
                image = image << 4 | swap.colours[codes.colourAt(member, swap.holes[hole])];
            }
            if (image != member && Arrays.binarySearch(members, image) < 0) {
                return false;
            }
        }
        return true;
    }

    private static int[] identity(int length) {
        int[] identity = new int[length];
        for (int index = 0; index < length; index++) {
            identity[index] = index;
        }
        return identity;
    }
}
