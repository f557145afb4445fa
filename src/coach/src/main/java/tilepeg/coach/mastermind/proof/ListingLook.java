package tilepeg.coach.mastermind.proof;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.mastermind.solver.Codes;

/** The last resort: goes through the codes in which a claim holds, and finds that each breaks a row. */
final class ListingLook implements Look {
    private static final int MOST_SHOWN = 8;

    /** Among more codes than this, no short list is looked for. */
    private static final int MOST_SEARCHED = 20_000;

    /** A claim, a row that its codes must fit first, and how many codes that leaves. */
    private record Cut(Claim supposed, Optional<Row> fitting, long codes) {}

    private final Codes codes;
    private final List<Row> rows;
    private final Cut cut;

    /** The codes of the cut, with nothing else known. */
    private final int[] suspects;

    private ListingLook(Codes codes, List<Row> rows, Cut cut) {
        this.codes = codes;
        this.rows = rows;
        this.cut = cut;
        suspects = fitting(
                codes, allowed(codes, codes.all(), Knowledge.blank(codes.rules).with(cut.supposed)), cut.fitting);
    }

    /**
     * The shortest list for one of some claims that the rows rule out. If none can be shown in full, it takes the first claim.
     */
    static Look of(Codes codes, List<Row> rows, Knowledge known, List<Claim> claims) {
        int[] open = allowed(codes, codes.all(), known);
        List<Optional<Row>> filters = Stream.concat(
                        Stream.of(Optional.<Row>empty()),
                        rows.stream().filter(row -> rows.size() > 1).map(Optional::of))
                .toList();
        return new ListingLook(
                codes,
                rows,
                Stream.of(filters.subList(0, 1), filters)
                        .filter(some -> open.length <= MOST_SEARCHED)
                        .map(some -> shortest(codes, open, known, claims, some))
                        .filter(cut -> cut.codes <= MOST_SHOWN)
                        .findFirst()
                        .orElseGet(() -> shortest(
                                codes,
                                allowed(codes, open, known.with(claims.get(0))),
                                known,
                                claims.subList(0, 1),
                                filters)));
    }

    /** It tells nothing if that would take a longer list than it was made with. */
    @Override
    public Knowledge learn(Knowledge known) {
        return known.proves(cut.supposed.opposite()) || allowed(codes, suspects, known).length > cut.codes
                ? known
                : known.with(cut.supposed.opposite());
    }

    @Override
    public Step explain(Knowledge known) {
        int[] cases = allowed(codes, suspects, known);
        return step(
                known,
                Stream.concat(cut.fitting.stream(), IntStream.of(cases).mapToObj(this::brokenBy))
                        .distinct()
                        .toList(),
                new Argument.Listing(
                        cut.supposed,
                        cut.fitting.stream().mapToInt(Row::number).findAny(),
                        cases.length,
                        IntStream.of(cases)
                                .limit(MOST_SHOWN)
                                .mapToObj(code -> new Argument.Case(
                                        codes.code(code), brokenBy(code).number()))
                                .toList()),
                List.of());
    }

    private static Cut shortest(
            Codes codes, int[] open, Knowledge known, List<Claim> claims, List<Optional<Row>> filters) {
        return filters.stream()
                .flatMap(filter -> {
                    Deadline.throwIfCancelled();
                    int[] left = fitting(codes, open, filter);
                    return claims.stream()
                            .map(claim -> new Cut(claim, filter, allowed(codes, left, known.with(claim)).length));
                })
                // That no code fits a row would be no argument.
                .filter(cut -> cut.codes > 0 || cut.fitting.isEmpty())
                .min(Comparator.comparingLong(Cut::codes))
                .orElseThrow();
    }

    private static int[] allowed(Codes codes, int[] some, Knowledge known) {
        return IntStream.of(some).filter(code -> known.allows(codes, code)).toArray();
    }

    private static int[] fitting(Codes codes, int[] some, Optional<Row> filter) {
        return filter.map(row -> IntStream.of(some)
                        .filter(code -> row.admits(codes, code))
                        .toArray())
                .orElse(some);
    }

    private Row brokenBy(int code) {
        return rows.stream().filter(row -> !row.admits(codes, code)).findFirst().orElseThrow();
    }
}
