package tilepeg.app.library.records;

import java.util.List;
import tilepeg.app.session.definition.Status;
import tilepeg.app.session.definition.Totals;

/**
 * One side of a setup's records: that of the games with help, or that of those without.
 *
 * @param everyResult the results of both sides in the order of play, which leaves out the games in progress
 */
public record Results(Totals totals, List<Entry> everyResult, boolean assisted) {
    /** Wins in a row: the run that is still going, and the longest. */
    public record Streaks(int present, int longest) {}

    /** This side's results. */
    public List<Entry> games() {
        return everyResult.stream().filter(game -> game.assisted() == assisted).toList();
    }

    /** Only this side's wins count, but any loss ends a streak: else a last hint would save it. */
    public Streaks streaks() {
        int present = 0;
        int longest = 0;
        for (Entry game : everyResult) {
            present = game.status() != Status.WON ? 0 : game.assisted() == assisted ? present + 1 : present;
            longest = Math.max(longest, present);
        }
        return new Streaks(present, longest);
    }
}
