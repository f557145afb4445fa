package tilepeg.app.storage.twenty48;

import com.google.gson.JsonObject;
import tilepeg.app.storage.Fields;
import tilepeg.app.storage.GameKind;
import tilepeg.app.storage.Status;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** 2048 written down: a seed and a size or a board, then a letter for each move. */
public final class Twenty48Kind implements GameKind<Twenty48, Direction> {
    public static final Twenty48Kind KIND = new Twenty48Kind();

    private Twenty48Kind() {}

    public static String variant(int size) {
        return size + "×" + size;
    }

    @Override
    public String name() {
        return "2048";
    }

    @Override
    public JsonObject setup(Twenty48 start) {
        JsonObject setup = new JsonObject();
        setup.addProperty("seed", start.seed());
        setup.addProperty("size", start.board().size());
        if (!start.board()
                .equals(Twenty48.start(start.seed(), start.board().size()).board())) {
            setup.addProperty("board", start.board().toString());
        }
        return setup;
    }

    @Override
    public Twenty48 start(Fields setup) {
        int size = setup.count("size");
        return setup.has("board")
                ? Twenty48.start(
                        setup.whole("seed"), Board.parse(setup.text("board")).requireSize(size))
                : Twenty48.start(setup.whole("seed"), size);
    }

    @Override
    public String write(Direction move) {
        return move.name().substring(0, 1);
    }

    @Override
    public Direction read(Twenty48 position, String move) {
        return switch (move) {
            case "L" -> Direction.LEFT;
            case "R" -> Direction.RIGHT;
            case "U" -> Direction.UP;
            case "D" -> Direction.DOWN;
            default -> throw new BadInputException("a move is L, R, U or D");
        };
    }

    @Override
    public String variant(Twenty48 position) {
        return variant(position.board().size());
    }

    @Override
    public boolean allowsUndo() {
        return true;
    }

    @Override
    public Status givenUp() {
        return Status.ABANDONED;
    }

    @Override
    public long score(Twenty48 position) {
        return position.score();
    }

    @Override
    public long largestTile(Twenty48 position) {
        return position.board().largestTile();
    }
}
