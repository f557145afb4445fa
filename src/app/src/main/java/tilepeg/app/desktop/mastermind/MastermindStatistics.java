package tilepeg.app.desktop.mastermind;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import javafx.scene.Node;
import tilepeg.app.desktop.charts.Bars;
import tilepeg.app.desktop.shell.Figure;
import tilepeg.app.desktop.shell.Nodes;
import tilepeg.app.play.Words;
import tilepeg.app.storage.Entry;
import tilepeg.app.storage.Status;
import tilepeg.engine.mastermind.Rules;

/** The figures and charts of some games of Mastermind with one setup. */
final class MastermindStatistics {
    /** Wins in a row: the run that is still going, and the longest. */
    record Streaks(int present, int longest) {
        static Streaks of(List<Entry> finished) {
            int present = 0;
            int longest = 0;
            for (Entry game : finished) {
                present = game.status() == Status.WON ? present + 1 : 0;
                longest = Math.max(longest, present);
            }
            return new Streaks(present, longest);
        }
    }

    private static final int FEWEST_BARS = 6;

    private MastermindStatistics() {}

    static List<Node> of(List<Entry> games) {
        List<Entry> finished =
                games.stream().filter(game -> game.status() != Status.PLAYING).toList();
        int[] guesses = finished.stream()
                .filter(game -> game.status() == Status.WON)
                .mapToInt(Entry::moves)
                .toArray();
        int lost = finished.size() - guesses.length;
        Streaks streaks = Streaks.of(finished);
        Bars results = new Bars();
        double share = guesses.length / (double) Math.max(1, finished.size());
        results.add("Won", share, Bars.percent(share));
        results.add("Lost", lost == 0 ? 0 : 1 - share, Bars.percent(lost == 0 ? 0 : 1 - share));
        return List.of(
                Figure.row(
                        new Figure("Won", Words.grouped(guesses.length)),
                        new Figure("Lost", Words.grouped(lost)),
                        new Figure("Streak", Words.grouped(streaks.present())),
                        new Figure("Best streak", Words.grouped(streaks.longest()))),
                Nodes.card("Won and lost", results),
                Nodes.card(spreadTitle(guesses), spread(guesses)));
    }

    private static String spreadTitle(int[] guesses) {
        OptionalDouble average = IntStream.of(guesses).average();
        return "Guesses needed"
                + (average.isEmpty() ? "" : String.format(Locale.ROOT, ": %.1f on average", average.getAsDouble()));
    }

    private static Bars spread(int[] guesses) {
        long[] counts = new long[Rules.MOST_GUESSES + 1];
        IntStream.of(guesses)
                .filter(needed -> needed > 0 && needed < counts.length)
                .forEach(needed -> counts[needed]++);
        double most = Math.max(1, LongStream.of(counts).max().orElse(0));
        Bars bars = new Bars();
        for (int needed = 1; needed < counts.length; needed++) {
            if (needed <= FEWEST_BARS
                    || Arrays.stream(counts, needed, counts.length).sum() > 0) {
                bars.add(Integer.toString(needed), counts[needed] / most, Words.grouped(counts[needed]));
            }
        }
        return bars;
    }
}
