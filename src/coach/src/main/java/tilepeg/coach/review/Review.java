package tilepeg.coach.review;

import java.util.Comparator;
import java.util.List;

/**
 * What the coach makes of a game.
 *
 * @param highlights the verdicts that are most worth a look, the costliest first
 * @param accuracy from 0 to 100
 * @param rough whether the coach had to fall back on an estimate for any move
 */
public record Review<V extends Verdict<?>>(List<V> verdicts, List<V> highlights, double accuracy, boolean rough) {
    public double loss() {
        return verdicts.stream().mapToDouble(Verdict::loss).sum();
    }

    public double luck() {
        return verdicts.stream().mapToDouble(Verdict::luck).sum();
    }

    public List<V> highlightsAsPlayed() {
        return highlights.stream()
                .sorted(Comparator.comparingInt(Verdict::number))
                .toList();
    }
}
