package tilepeg.coach.mastermind.proof;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.mastermind.solver.Codes;

/**
 * The last resort: goes through the codes in which a claim holds, and finds that each breaks a row.
 *
 * @param fitting a row that they must fit first
 * @param most it tells nothing if it would take a longer list
 */
record ListingLook(Codes codes, List<Row> rows, Claim supposed, Optional<Row> fitting, int most) implements Look {
    static final int MOST_SHOWN = 8;

    /** Among some claims that the rows rule out. */
    static Optional<ListingLook> shortest(Codes codes, List<Row> rows, Knowledge known, List<Claim> claims) {
        int[] open = IntStream.range(0, codes.size)
                .filter(code -> known.allows(codes, code))
                .toArray();
        Optional<ListingLook> plain = shortest(codes, rows, known, claims, open, Optional.empty());
        return plain.filter(look -> look.most <= MOST_SHOWN)
                .or(() -> Stream.concat(
                                plain.stream(),
                                rows.stream()
                                        .filter(row -> rows.size() > 1)
                                        .flatMap(row -> shortest(
                                                codes,
                                                rows,
                                                known,
                                                claims,
                                                IntStream.of(open)
                                                        .filter(code -> row.admits(codes, code))
                                                        .toArray(),
                                                Optional.of(row))
                                                .stream()))
                        .min(Comparator.comparingInt(ListingLook::most)));
    }

    private static Optional<ListingLook> shortest(
            Codes codes, List<Row> rows, Knowledge known, List<Claim> claims, int[] open, Optional<Row> fitting) {
        return claims.stream()
                .map(claim -> {
                    Deadline.throwIfCancelled();
                    Knowledge then = known.with(claim);
                    return new ListingLook(codes, rows, claim, fitting, (int) IntStream.of(open)
                            .filter(code -> then.allows(codes, code))
                            .count());
                })
                // An empty list would be no argument.
                .filter(look -> look.most > 0 || fitting.isEmpty())
                .min(Comparator.comparingInt(ListingLook::most));
    }

    @Override
    public Knowledge learn(Knowledge known) {
        return known.proves(supposed.opposite())
                        || cases(known).limit(most + 1L).count() > most
                ? known
                : known.with(supposed.opposite());
    }

    @Override
    public Step explain(Knowledge known) {
        int[] cases = cases(known).toArray();
        return step(
                known,
                Stream.concat(fitting.stream(), IntStream.of(cases).mapToObj(this::brokenBy))
                        .distinct()
                        .toList(),
                new Argument.Listing(
                        supposed,
                        fitting.stream().mapToInt(Row::number).findAny(),
                        cases.length,
                        IntStream.of(cases)
                                .limit(MOST_SHOWN)
                                .mapToObj(code -> new Argument.Case(
                                        codes.code(code), brokenBy(code).number()))
                                .toList()),
                List.of());
    }

    private IntStream cases(Knowledge known) {
        Knowledge then = known.with(supposed);
        return IntStream.range(0, codes.size)
                .filter(code -> then.allows(codes, code)
                        && (fitting.isEmpty() || fitting.get().admits(codes, code)));
    }

    private Row brokenBy(int code) {
        return rows.stream().filter(row -> !row.admits(codes, code)).findFirst().orElseThrow();
    }
}
