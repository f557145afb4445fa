package tilepeg.app.desktop.twenty48;

import java.util.List;
import java.util.LongSummaryStatistics;
import javafx.scene.Node;
import tilepeg.app.desktop.charts.Bars;
import tilepeg.app.desktop.charts.Trend;
import tilepeg.app.desktop.shell.Figure;
import tilepeg.app.desktop.shell.Nodes;
import tilepeg.app.play.Words;
import tilepeg.app.storage.Entry;

/** The figures and charts of some games of 2048 on one size of board. */
final class Twenty48Statistics {
    private static final int TILES_SHOWN = 7;

    private Twenty48Statistics() {}

    static List<Node> of(List<Entry> games) {
        LongSummaryStatistics scores = games.stream().mapToLong(Entry::score).summaryStatistics();
        long bestTile = games.stream().mapToLong(Entry::tile).max().orElse(0);
        Bars reached = new Bars();
        for (long tile = bestTile; tile >= 4 && tile > bestTile >> TILES_SHOWN; tile /= 2) {
            long least = tile;
            double share = games.stream().filter(game -> game.tile() >= least).count() / (double) games.size();
            reached.add(Long.toString(tile), share, Bars.percent(share));
        }
        return List.of(
                Figure.row(
                        new Figure("Games", Words.grouped(games.size())),
                        new Figure("Best score", Words.grouped(scores.getMax())),
                        new Figure("Average", Words.grouped(Math.round(scores.getAverage()))),
                        new Figure("Best tile", Long.toString(bestTile))),
                Nodes.card("Scores over time", Trend.overTime(games, Entry::score)),
                Nodes.card("How often each tile was reached", reached));
    }
}
