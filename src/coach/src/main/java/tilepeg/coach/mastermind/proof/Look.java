package tilepeg.coach.mastermind.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One way of looking at certain rows. It can be tried on any knowledge, so a chain can be taken again without one of its steps. */
interface Look {
    /** The same object if it tells nothing new, or if the knowledge breaks its rows. The result is not settled. */
    Knowledge learn(Knowledge known);

    /** Only where it tells something new. */
    Step explain(Knowledge known);

    /** Looks like it that tell less, for a chain that does not need the rest. */
    default Stream<Look> plainer() {
        return Stream.empty();
    }

    /** Some looks, with one of them made plainer in each way that it can be. */
    static Stream<List<Look>> plainerWays(List<Look> way) {
        return IntStream.range(0, way.size())
                .boxed()
                .flatMap(index -> way.get(index).plainer().map(look -> {
                    List<Look> other = new ArrayList<>(way);
                    other.set(index, look);
                    return other;
                }));
    }

    default Step step(Knowledge known, List<Row> rows, Argument argument, List<Step.Cell> lit) {
        return new Step(Row.numbers(rows), argument, lit, learn(known).claimsSince(known));
    }
}
