package tilepeg.app.desktop.games.twenty48.board;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.text.Text;
import tilepeg.engine.twenty48.Size;

/** Reads a board off the screen, from where the tiles are drawn and the numbers that they show. */
public final class ShownBoard {
    private ShownBoard() {}

    public static String of(List<Node> tiles, int side) {
        return of(tiles, Size.square(side));
    }

    /** The board as text, or a remark while a tile is on its way or lies on another. */
    public static String of(List<Node> tiles, Size size) {
        String[][] cells = new String[size.rows()][size.columns()];
        for (Node tile : tiles) {
            double row = (tile.getTranslateY() - TileView.GAP) / (TileView.SIDE + TileView.GAP);
            double column = (tile.getTranslateX() - TileView.GAP) / (TileView.SIDE + TileView.GAP);
            if (row % 1 != 0 || column % 1 != 0 || tile.getScaleX() != 1 || cells[(int) row][(int) column] != null) {
                return "not at rest";
            }
            cells[(int) row][(int) column] = ((Text) tile.lookup(".tile-number")).getText();
        }
        return Arrays.stream(cells)
                .map(row -> Arrays.stream(row)
                        .map(cell -> cell == null ? "." : cell)
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining("/"));
    }
}
