package tilepeg.app.desktop.games.mastermind;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import tilepeg.app.desktop.charts.Chart;
import tilepeg.app.desktop.games.ResultsModel;
import tilepeg.app.library.records.Entry;
import tilepeg.app.library.records.Records;
import tilepeg.app.library.records.Results;
import tilepeg.app.session.definition.Status;
import tilepeg.app.session.definition.Totals;
import tilepeg.app.text.Decimal;
import tilepeg.app.text.Fact;
import tilepeg.app.text.Messages;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Rules;

/** The stored results of Mastermind, as the shared screens put them. */
public final class MastermindResultsModel implements ResultsModel {
    private static final int FEWEST_BARS = 6;

    @Override
    public List<Fact> cardFigures(Records records) {
        return List.of(
                Fact.of("fact.won", records.all().won()),
                Fact.of("fact.lost", records.all().lost()));
    }

    @Override
    public Phrase assisted(Totals totals) {
        return Phrase.of("mastermind.assisted", totals.won() + totals.lost());
    }

    @Override
    public Phrase summary(Entry entry) {
        return Phrase.of(entry.status() == Status.WON ? "mastermind.summary.won" : "mastermind.summary", entry.moves());
    }

    @Override
    public List<Fact> figures(Results results) {
        Results.Streaks streaks = results.streaks();
        return List.of(
                Fact.of("fact.won", results.totals().won()),
                Fact.of("fact.lost", results.totals().lost()),
                Fact.of("fact.streak", streaks.present()),
                Fact.of("fact.best-streak", streaks.longest()));
    }

    @Override
    public List<Chart> charts(List<Entry> games) {
        int[] guesses = guessesToWin(games);
        int finished = games.size();
        double whole = Math.max(1, finished);
        List<Chart.Bar> results = List.of(
                Chart.Bar.ofShare(Phrase.of("fact.won"), guesses.length / whole),
                Chart.Bar.ofShare(Phrase.of("fact.lost"), (finished - guesses.length) / whole));
        OptionalDouble average = IntStream.of(guesses).average();
        Phrase needed = average.isEmpty()
                ? Phrase.of("mastermind.chart.needed")
                : Phrase.of("mastermind.chart.needed.average", Decimal.of(average.getAsDouble(), 1));
        return List.of(
                new Chart.Shares(Phrase.of("mastermind.chart.results"), results),
                new Chart.Shares(needed, spread(guesses)));
    }

    /** A lost game counts as one guess more than the classic game allows, or than were made. */
    @Override
    public double yardstick(Entry game) {
        return game.status() == Status.WON ? game.moves() : Math.max(game.moves(), Rules.CLASSIC.guesses()) + 1;
    }

    @Override
    public Phrase mean(double yardstick) {
        return Phrase.of("mastermind.in-guesses", Decimal.of(yardstick, 1));
    }

    private static int[] guessesToWin(List<Entry> games) {
        return games.stream()
                .filter(game -> game.status() == Status.WON)
                .mapToInt(Entry::moves)
                .toArray();
    }

    private static List<Chart.Bar> spread(int[] guesses) {
        long[] counts = new long[Rules.MOST_GUESSES + 1];
        IntStream.of(guesses)
                .filter(needed -> needed > 0 && needed < counts.length)
                .forEach(needed -> counts[needed]++);
        double most = Math.max(1, LongStream.of(counts).max().orElse(0));
        return IntStream.range(1, counts.length)
                .filter(needed -> needed <= FEWEST_BARS
                        || Arrays.stream(counts, needed, counts.length).sum() > 0)
                .mapToObj(needed -> new Chart.Bar(
                        Messages.verbatim(needed), counts[needed] / most, Phrase.of("verbatim", counts[needed])))
                .toList();
    }
}
