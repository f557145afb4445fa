package tilepeg.app.benchmarks;

import java.util.List;

/** The middle one of some measurements. */
final class Median {
    private Median() {}

    static double of(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
