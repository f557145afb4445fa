package tilepeg.app.storage;

/** Counts and records over a set of games. A game with no move in it is not counted. */
public record Totals(long played, long won, long lost, long bestScore, long bestTile) {
    public static final Totals NONE = new Totals(0, 0, 0, 0, 0);

    Totals plus(Totals other) {
        return new Totals(
                played + other.played,
                won + other.won,
                lost + other.lost,
                Math.max(bestScore, other.bestScore),
                Math.max(bestTile, other.bestTile));
    }
}
