package tilepeg.app.games.twenty48;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tilepeg.app.games.twenty48.training.CoachMoves;
import tilepeg.app.session.definition.GameCodec;
import tilepeg.app.session.json.Fields;
import tilepeg.app.session.json.Json;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Deal;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Spawn;
import tilepeg.engine.twenty48.TileText;
import tilepeg.engine.twenty48.Twenty48;

/** 2048 written down: a seed and a size or a board, then a letter for each move. */
final class Twenty48Codec implements GameCodec<Twenty48, Direction> {
    private static final Pattern WORD = Pattern.compile("\\S+");

    @Override
    public Map<String, Object> setup(Twenty48 start) {
        Map<String, Object> setup =
                Json.object("seed", start.seed(), "size", start.board().size());
        if (!start.board()
                .equals(Twenty48.start(start.seed(), start.board().size(), start.odds())
                        .board())) {
            setup.put("board", start.board().toString());
        }
        if (start.odds() != Odds.USUAL) {
            setup.put("fours", start.odds().percent());
        }
        if (start.score() > 0) {
            setup.put("startScore", start.score());
        }
        if (!start.deal().dealt().isEmpty()) {
            setup.put("dealt", start.deal().dealt().stream().map(TileText::of).collect(Collectors.joining(" ")));
        }
        return setup;
    }

    @Override
    public int fileVersion(Twenty48 start) {
        return start.deal().equals(new Deal(start.seed(), Odds.USUAL)) && start.score() == 0 ? 1 : 2;
    }

    @Override
    public Twenty48 start(Fields setup) {
        int size = setup.count("size");
        long seed = setup.whole("seed");
        Odds odds = setup.has("fours") ? Odds.ofPercent(setup.whole("fours")) : Odds.USUAL;
        Board board = setup.has("board")
                ? Board.parse(setup.text("board")).requireSize(size)
                : Twenty48.start(seed, size, odds).board();
        // Equal tiles are shared, since a long game may have millions.
        Map<String, Spawn> tiles = new HashMap<>();
        List<Spawn> dealt = WORD.matcher(setup.has("dealt") ? setup.text("dealt") : "")
                .results()
                .map(word -> tiles.computeIfAbsent(word.group(), text -> TileText.read(text, size)))
                .toList();
        return Twenty48.start(
                new Deal(seed, odds, dealt), board, setup.has("startScore") ? setup.amount("startScore") : 0);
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
        return switch (move.toUpperCase(Locale.ROOT)) {
            case "L", "LEFT" -> Direction.LEFT;
            case "R", "RIGHT" -> Direction.RIGHT;
            case "U", "UP" -> Direction.UP;
            case "D", "DOWN" -> Direction.DOWN;
            default -> throw new BadInputException("2048.no-move");
        };
    }

    @Override
    public String notes(String text) {
        return CoachMoves.notes(text);
    }
}
