package tilepeg.app.desktop.games.mastermind;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import tilepeg.app.desktop.charts.Chart;
import tilepeg.app.desktop.screens.ResultsModel;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.library.records.Entry;
import tilepeg.app.library.records.Records;
import tilepeg.app.session.definition.Fact;
import tilepeg.app.session.definition.Status;
import tilepeg.app.session.definition.Totals;
import tilepeg.app.text.Decimal;
import tilepeg.app.text.Messages;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Rules;

/** The stored results of Mastermind, as the shared screens put them. */
public final class MastermindResultsModel implements ResultsModel {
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

    @Override
    public List<Fact> cardFigures(Records records) {
        return List.of(
                Fact.of("status.won", records.all().won()),
                Fact.of("status.lost", records.all().lost()));
    }

    @Override
    public Phrase assisted(Totals totals) {
        return Phrase.of("mastermind.assisted", totals.won(), totals.lost());
    }

    @Override
    public Phrase summary(Entry entry) {
        return Phrase.of("mastermind.summary", MastermindDefinition.GAME.setupLabel(entry.setupName()), entry.moves());
    }

    @Override
    public Comparator<Entry> bestFirst() {
        return Comparator.comparingInt(entry -> entry.status() == Status.WON ? entry.moves() : Integer.MAX_VALUE);
    }

    @Override
    public List<Fact> figures(List<Entry> games) {
        List<Entry> finished = finished(games);
        int won = guessesToWin(games).length;
        Streaks streaks = Streaks.of(finished);
        return List.of(
                Fact.of("status.won", won),
                Fact.of("status.lost", finished.size() - won),
                Fact.of("fact.streak", streaks.present()),
                Fact.of("fact.best-streak", streaks.longest()));
    }

    @Override
    public List<Chart> charts(List<Entry> games) {
        int[] guesses = guessesToWin(games);
        int finished = finished(games).size();
        double whole = Math.max(1, finished);
        List<Chart.Bar> results = List.of(
                Chart.Bar.ofShare(Phrase.of("status.won"), guesses.length / whole),
                Chart.Bar.ofShare(Phrase.of("status.lost"), (finished - guesses.length) / whole));
        OptionalDouble average = IntStream.of(guesses).average();
        Phrase needed = average.isEmpty()
                ? Phrase.of("mastermind.chart.needed")
                : Phrase.of("mastermind.chart.needed.average", Decimal.of(average.getAsDouble(), 1));
        return List.of(
                new Chart.Shares(Phrase.of("mastermind.chart.results"), results),
                new Chart.Shares(needed, spread(guesses)));
    }

    private static List<Entry> finished(List<Entry> games) {
        return games.stream().filter(game -> game.status() != Status.PLAYING).toList();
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
