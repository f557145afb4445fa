package tilepeg.app.desktop.games.twenty48.board;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.engine.twenty48.Board;

/** A board in colours alone, with as few nodes as a list of many can afford. */
public final class TileThumbnail extends Region {
    private static final double MARGIN = 3;

    private int size;

    public TileThumbnail() {
        Fxml.style(this, TileThumbnail.class, "tiles.css");
        setPrefSize(0, 0);
    }

    public void show(Board board) {
        if (size != board.size()) {
            size = board.size();
            getChildren()
                    .setAll(Stream.generate(Rectangle::new)
                            .limit((long) size * size)
                            .toList());
        }
        for (int index = 0; index < size * size; index++) {
            long value = board.value(index / size, index % size);
            getChildren()
                    .get(index)
                    .getStyleClass()
                    .setAll(value == 0 ? List.of("board-cell") : List.of("tile-dot", TileView.colourOf(value)));
        }
    }

    @Override
    protected void layoutChildren() {
        double pitch = (getWidth() - 2 * MARGIN) / size;
        for (int index = 0; index < size * size; index++) {
            Rectangle cell = (Rectangle) getChildren().get(index);
            int row = index / size;
            cell.setX(MARGIN + (index % size + 0.07) * pitch);
            cell.setY(MARGIN + (row + 0.07) * pitch);
            cell.setWidth(0.86 * pitch);
            cell.setHeight(0.86 * pitch);
            cell.setArcWidth(0.4 * pitch);
            cell.setArcHeight(0.4 * pitch);
        }
    }
}
