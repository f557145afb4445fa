package tilepeg.coach.mastermind.solver;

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
    private final int[] secretDigits;

    /** How many secrets have each colour in each hole. A symmetry must keep these, which rules most out at once. */
    private final int[][] census;

    /** Colours that can be swapped freely form a class. Each colour has its class's lowest, and the next, or -1. */
    private final int[] lowestInClass;

    private final int[] nextInClass;
    private final int[] unmoved;
    private final List<Swap> swaps = new ArrayList<>();
    private int absentColours;

    Symmetry(Codes codes, int[] secrets) {
        this.codes = codes;
        this.secrets = secrets;
        secretDigits = new int[secrets.length];
        census = new int[codes.colours][codes.pegs];
        for (int index = 0; index < secrets.length; index++) {
            secretDigits[index] = codes.digits[secrets[index]];
            for (int hole = 0; hole < codes.pegs; hole++) {
                census[codes.colourAt(secretDigits[index], hole)][hole]++;
            }
        }
        lowestInClass = identity(codes.colours);
        nextInClass = new int[codes.colours];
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
        // Notes of what each colour has become, and of the last colour that each class has given out.
        long renamed = 0;
        long given = 0;
        for (int hole = 0; hole < codes.pegs; hole++) {
            int colour = swap.colours[codes.colourAt(digits, swap.holes[hole])];
            int name = noted(renamed, colour);
            if (name < 0) {
                int head = lowestInClass[colour];
                int last = noted(given, head);
                // Where colours may repeat, one colour that is in no secret can stand in for them all.
                name = last < 0 || (codes.repeats && contains(absentColours, colour)) ? head : nextInClass[last];
                renamed = withNote(renamed, colour, name);
                given = withNote(given, head, name);
            }
            int own = codes.colourAt(digits, hole);
            if (name != own) {
                return name < own;
            }
        }
        return false;
    }

    /** Reads a word of notes, which has four bits for each colour, holding another colour plus one. -1 if there is none. */
    private static int noted(long notes, int colour) {
        long note = (notes >>> (Codes.DIGIT_BITS * colour)) & Codes.DIGIT_MASK;
        return (int) note - 1;
    }

    private static long withNote(long notes, int colour, int other) {
        int shift = Codes.DIGIT_BITS * colour;
        long cleared = notes & ~((long) Codes.DIGIT_MASK << shift);
        long note = (other + 1L) << shift;
        return cleared | note;
    }

    private static boolean contains(int colourSet, int colour) {
        return (colourSet & (1 << colour)) != 0;
    }

    private boolean findClasses() {
        boolean any = false;
        Arrays.fill(nextInClass, -1);
        for (int colour = 0; colour < codes.colours; colour++) {
            absentColours |= Arrays.equals(census[colour], new int[codes.pegs]) ? (1 << colour) : 0;
            for (int other = colour - 1; other >= 0; other--) {
                if (nextInClass[other] < 0
                        && Arrays.equals(census[colour], census[other])
                        && keepsSecrets(exchange(colour, other))) {
                    nextInClass[other] = colour;
                    lowestInClass[colour] = lowestInClass[other];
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
                    && (contains(taken, target) || !censusAgrees(colour, target, holes, settled))) {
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
        for (int secret : secretDigits) {
            int image = 0;
            for (int hole = 0; hole < codes.pegs; hole++) {
                image = Codes.append(image, swap.colours[codes.colourAt(secret, swap.holes[hole])]);
            }
            if (image != secret && Arrays.binarySearch(secretDigits, image) < 0) {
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
