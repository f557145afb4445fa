package tilepeg.app.games.twenty48;

import java.util.Map;
import tilepeg.app.session.definition.GameCodec;
import tilepeg.app.session.json.Fields;
import tilepeg.app.session.json.Json;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** 2048 written down: a seed and a size or a board, then a letter for each move. */
final class Twenty48Codec implements GameCodec<Twenty48, Direction> {
    @Override
    public Map<String, Object> setup(Twenty48 start) {
        Map<String, Object> setup =
                Json.object("seed", start.seed(), "size", start.board().size());
        if (!start.board()
                .equals(Twenty48.start(start.seed(), start.board().size()).board())) {
            setup.put("board", start.board().toString());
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
    public String token(Direction move) {
        return move.token();
    }

    @Override
    public Direction read(Twenty48 position, String move) {
        return switch (move) {
            case "L" -> Direction.LEFT;
            case "R" -> Direction.RIGHT;
            case "U" -> Direction.UP;
            case "D" -> Direction.DOWN;
            default -> throw new BadInputException("2048.no-move");
        };
    }
}
