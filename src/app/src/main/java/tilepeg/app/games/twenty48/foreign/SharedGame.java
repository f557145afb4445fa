package tilepeg.app.games.twenty48.foreign;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tilepeg.app.json.Fields;
import tilepeg.app.json.JsonValues;
import tilepeg.app.text.Tokens;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Deal;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Spawn;
import tilepeg.engine.twenty48.Twenty48;

/** A game from andstatus/game2048: a heading, and then new tiles and moves in turn. It is replayed under our rules. */
final class SharedGame {
    static final String TYPE = "org.andstatus.game2048:GameRecord";

    private final List<Direction> moves = new ArrayList<>();
    private final List<Spawn> tiles = new ArrayList<>();
    private Board start;
    private Board board;

    private SharedGame(int size) {
        start = Board.empty(size);
        board = start;
    }

    static History<Twenty48, Direction> read(Fields heading, JsonValues plies) {
        boolean sized =
                heading.has("finalBoard") && heading.object("finalBoard").has("pieces");
        SharedGame game = new SharedGame(
                sized
                        ? (int) Math.round(
                                Math.sqrt(heading.object("finalBoard").length("pieces")))
                        : Size.CLASSIC.rows());
        for (Optional<Fields> ply = plies.next(); ply.isPresent(); ply = plies.next()) {
            game.take(ply.get());
        }
        game.requireTile();
        History<Twenty48, Direction> history =
                History.from(Twenty48.start(new Deal(0, Odds.ONE_IN_TEN, game.tiles), game.start, 0));
        for (Direction move : game.moves) {
            history = history.play(move);
        }
        return history;
    }

    private void take(Fields ply) {
        if (ply.textOrNothing("player").equals("user")) {
            requireTile();
            slide(ply.text("ply"));
            return;
        }
        try {
            ply.objects("moves").forEach(this::place);
        } catch (BadInputException cause) {
            throw moves.isEmpty()
                    ? cause
                    : illegal(moves.size(), moves.get(moves.size() - 1).token(), cause.reason());
        }
    }

    private void slide(String way) {
        Direction move = Tokens.read(Direction.class, way)
                .orElseThrow(() -> illegal(moves.size() + 1, way, Phrase.of("foreign.no-move")));
        board = board.slid(move)
                .orElseThrow(() -> illegal(moves.size() + 1, way, Phrase.of("board.blocked", move.phrase())))
                .board();
        moves.add(move);
    }

    private void place(Fields step) {
        if (!step.text("move").equals("place") || tiles.size() == moves.size() && !moves.isEmpty()) {
            throw new BadInputException("foreign.one-tile");
        }
        Fields piece = step.object("first");
        int power = piece.count("piece");
        Cell cell = new Cell(
                piece.object("square").count("y"), piece.object("square").count("x"));
        if (power < 1 || power > 2) {
            throw new BadInputException("foreign.tile");
        }
        if (!board.isFree(cell)) {
            throw new BadInputException("foreign.taken", cell.row() + 1L, cell.column() + 1L);
        }
        Spawn tile = new Spawn(cell, 1 << power);
        board = board.with(tile);
        if (moves.isEmpty()) {
            start = board;
        } else {
            tiles.add(tile);
        }
    }

    private void requireTile() {
        if (tiles.size() < moves.size()) {
            throw illegal(moves.size(), moves.get(moves.size() - 1).token(), Phrase.of("foreign.one-tile"));
        }
    }

    private static BadInputException illegal(int number, String move, Phrase reason) {
        return new BadInputException("game.illegal-move", number, BadInputException.excerpt(move), reason);
    }
}
