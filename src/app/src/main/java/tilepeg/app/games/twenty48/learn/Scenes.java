package tilepeg.app.games.twenty48.learn;

import java.util.List;
import tilepeg.app.learn.Exercise;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Twenty48;

/** Boards as the exercises of 2048 set them and show them. */
final class Scenes {
    private Scenes() {}

    static History<Twenty48, Direction> start(Board board) {
        return History.from(Twenty48.from(board, Odds.USUAL));
    }

    /** Cells are numbered row by row. */
    static List<Integer> numbers(List<Cell> cells, Board board) {
        return cells.stream().map(board.size()::indexOf).toList();
    }

    static Exercise.Picture<Twenty48> picture(Board board, List<Cell> lit, Phrase caption, boolean isGood) {
        return new Exercise.Picture<>(Twenty48.from(board, Odds.USUAL), numbers(lit, board), caption, isGood);
    }

    /** What a move that was refused would leave, before its new tile. */
    static Exercise.Picture<Twenty48> leftBy(Board board, Direction move, List<Cell> lit) {
        return picture(board.shift(move).board(), lit, Phrase.of("2048.left-by", move.phrase()), false);
    }

    /** Says which corner is the player's. */
    static Phrase home(Cell corner) {
        return Phrase.of(
                corner.row() == 0
                        ? (corner.column() == 0 ? "2048.home.top-left" : "2048.home.top-right")
                        : (corner.column() == 0 ? "2048.home.bottom-left" : "2048.home.bottom-right"));
    }
}
