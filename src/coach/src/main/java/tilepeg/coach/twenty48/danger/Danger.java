package tilepeg.coach.twenty48.danger;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tilepeg.coach.twenty48.search.Spawns;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;

/**
 * The chance that a fallible player loses from the board that a move leaves.
 *
 * @param tiles every new tile that may come
 */
public record Danger(double chance, int playouts, List<Tile> tiles) {
    /** A new tile: the board that it makes, how likely it is, and the danger once it has come. */
    public record Tile(Board board, double odds, double danger) {}

    /** How hard to look. Each has its own random numbers, so a closer look confirms an earlier one afresh. */
    public enum Look {
        GLANCE(0),
        SURVEY(2),
        /** For a figure that a player is shown. */
        CLOSE(3);

        private final int stream;

        Look(int stream) {
            this.stream = stream;
        }
    }

    private static final int GLANCE_PLAYOUTS = 24;
    private static final int SURVEY_PLAYOUTS = 96;
    private static final int OFFSETS = 1 << 20;

    /** Measures a move. The playouts are seeded from the board that it leaves, and dealt evenly over the new tiles. */
    public static Danger of(Board board, Direction move, FalliblePlayer player, Look look) {
        Board after = board.shift(move).board();
        int playouts = switch (look) {
            case GLANCE -> GLANCE_PLAYOUTS;

            case SURVEY -> SURVEY_PLAYOUTS;
            case CLOSE -> player.closePlayouts();
        };
        SplitMix64 random = SplitMix64.forStep(after.hashCode(), look.stream);
        // A random start gives each tile its fair share of the playouts that do not divide evenly.
        double due = (random.nextInt(OFFSETS) + 0.5) / OFFSETS;
        int losses = 0;
        List<Tile> tiles = new ArrayList<>();
        for (Map.Entry<Board, Double> tile : Spawns.all(after, player.odds()).entrySet()) {
            int dealt = (int) due;
            due += playouts * tile.getValue();
            int share = (int) due - dealt;
            int lost = player.losses(tile.getKey(), share, random);
            losses += lost;
            tiles.add(new Tile(tile.getKey(), tile.getValue(), lost / (double) Math.max(1, share)));
        }
        return new Danger(losses / (double) playouts, playouts, List.copyOf(tiles));
    }

    /** Whether this is higher than another by more than three standard errors of the playouts. */
    public boolean clearlyExceeds(Danger other) {
        return chance - other.chance > 3 * Math.sqrt(noise() + other.noise());
    }

    /** How much the tile that came added to the danger, against the average tile. */
    public double effectOf(Board next) {
        return tiles.stream()
                        .filter(tile -> tile.board.equals(next))
                        .mapToDouble(Tile::danger)
                        .findFirst()
                        .orElse(meanOfTiles())
                - meanOfTiles();
    }

    /** The variance of that effect under fair dice. */
    public double varianceOfTiles() {
        double mean = meanOfTiles();
        return tiles.stream()
                .mapToDouble(tile -> tile.odds * Math.pow(tile.danger - mean, 2))
                .sum();
    }

    private double meanOfTiles() {
        return tiles.stream().mapToDouble(tile -> tile.odds * tile.danger).sum();
    }

    private double noise() {
        return chance * (1 - chance) / playouts;
    }
}
