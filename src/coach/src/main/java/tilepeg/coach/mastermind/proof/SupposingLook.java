package tilepeg.coach.mastermind.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Follows a claim through certain looks until it breaks a row, and so proves its opposite. */
record SupposingLook(Claim supposed, List<Look> looks, List<Row> rows) implements Look {
    @Override
    public Knowledge learn(Knowledge known) {
        return known.proves(supposed.opposite())
                        || follow(known, (look, then) -> {}).isEmpty()
                ? known
                : known.with(supposed.opposite());
    }

    @Override
    public Step explain(Knowledge known) {
        List<Step> steps = new ArrayList<>();
        Knowledge end = follow(known, (look, then) -> steps.add(withLostColours(look, then)))
                .orElseThrow();
        steps.add(Breach.among(rows, end).orElseThrow().explain(end));
        return new Step(
                steps.stream()
                        .flatMap(step -> step.rows().stream())
                        .distinct()
                        .sorted()
                        .toList(),
                new Argument.Supposition(supposed, List.copyOf(steps)),
                steps.stream().flatMap(step -> step.lit().stream()).distinct().toList(),
                learn(known).claimsSince(known));
    }

    @Override
    public Stream<Look> plainer() {
        return Look.plainerWays(looks).map(way -> new SupposingLook(supposed, way, rows));
    }

    /** The notes do not show what is only supposed, so a colour that loses its last hole has to be told. */
    private static Step withLostColours(Look look, Knowledge known) {
        Step step = look.explain(known);
        Knowledge more = look.learn(known);
        Stream<Claim> lost = IntStream.rangeClosed(1, known.rules().colours())
                .filter(colour -> more.most(colour) > 0 && more.settled().most(colour) == 0)
                .mapToObj(colour -> Claim.count(colour, 0, 0));
        return new Step(
                step.rows(),
                step.argument(),
                step.lit(),
                Stream.concat(step.facts().stream(), lost).toList());
    }

    /** What would be known when a row breaks, if one does. */
    private Optional<Knowledge> follow(Knowledge known, BiConsumer<Look, Knowledge> taken) {
        Knowledge then = known.with(supposed).settled();
        for (Look look : looks) {
            Knowledge more = look.learn(then);
            if (more != then && !then.isAbsurd() && Breach.among(rows, then).isEmpty()) {
                taken.accept(look, then);
                then = more.settled();
            }
        }
        return then.isAbsurd() || Breach.among(rows, then).isEmpty() ? Optional.empty() : Optional.of(then);
    }
}
