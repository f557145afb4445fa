package tilepeg.app.desktop.games.mastermind;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import tilepeg.app.desktop.charts.Chart;
import tilepeg.app.desktop.games.ResultsModel;
import tilepeg.app.library.records.Entry;
import tilepeg.app.library.records.Records;
import tilepeg.app.library.records.Results;
import tilepeg.app.session.definition.Status;
import tilepeg.app.session.definition.Totals;
import tilepeg.app.text.Decimal;
import tilepeg.app.text.Fact;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Rules;

/** The stored results of Mastermind, as the shared screens put them. */
public final class MastermindResultsModel implements ResultsModel {
    /** Wins in fewer guesses share a bar, and so do those in more. */
    private static final int FEW = 4;

    private static final int MANY = 7;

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
    public Chart reach(List<Entry> games) {
        List<Chart.Bar> bars = new ArrayList<>();
        for (int guesses = FEW; guesses <= MANY; guesses++) {
            int counted = guesses;
            Phrase name = Phrase.of("mastermind.reach", guesses == FEW ? 0 : guesses == MANY ? 2 : 1, guesses);
            bars.add(bar(
                    name,
                    games,
                    game -> game.status() == Status.WON && Math.max(FEW, Math.min(MANY, game.moves())) == counted));
        }
        bars.add(bar(Phrase.of("fact.lost"), games, game -> game.status() != Status.WON));
        return new Chart.Shares(bars);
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

    private static Chart.Bar bar(Phrase name, List<Entry> games, Predicate<Entry> counts) {
        long count = games.stream().filter(counts).count();
        return new Chart.Bar(name, count / (double) games.size(), Phrase.of("drill.progress", count, games.size()));
    }
}
