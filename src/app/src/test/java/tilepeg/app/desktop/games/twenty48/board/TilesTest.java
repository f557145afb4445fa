package tilepeg.app.desktop.games.twenty48.board;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

class TilesTest {
    @Test
    void aTileKeepsItsIdentityAsItSlidesAndGrows() {
        Twenty48 start = Twenty48.start(1, Board.parse(". 512 512/. . ./. . ."));
        Tiles tiles = new Tiles();
        tiles.show(start);
        Tile tile = tiles.all().get(0);

        tiles.played(start, Direction.LEFT);

        assertThat(tiles.all()).hasSize(2).contains(tile);
        assertThat(tile).extracting(Tile::cell, Tile::value).containsExactly(new Cell(0, 0), 1024L);
    }
}
