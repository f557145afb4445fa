package tilepeg.coach.mastermind.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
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
        Knowledge end =
                follow(known, (look, then) -> steps.add(look.explain(then))).orElseThrow();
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
