package tilepeg.app.games.twenty48;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tilepeg.app.daily.Challenge;
import tilepeg.app.json.Fields;
import tilepeg.app.json.Json;
import tilepeg.app.session.definition.GameCodec;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Deal;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Setup;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Spawn;
import tilepeg.engine.twenty48.TileText;
import tilepeg.engine.twenty48.Twenty48;
import tilepeg.engine.twenty48.text.BoardReader;

/** 2048 written down: a seed and a size or a board, then a letter for each move. */
final class Twenty48Codec implements GameCodec<Twenty48, Direction> {
    private static final int PLAIN_NUMBERS = 3;

    /** In a challenge code, a size that no one number names is its rows times this, plus its columns. */
    private static final int PER_ROW = 16;

    private static final Pattern WORD = Pattern.compile("\\S+");

    @Override
    public Map<String, Object> setup(Twenty48 start) {
        Size size = start.board().size();
        Map<String, Object> setup = hasOneNumber(size)
                ? Json.object("seed", start.seed(), "size", size.rows())
                : Json.object("seed", start.seed(), "rows", size.rows(), "columns", size.columns());
        if (!start.setup().hasUsualGoal()) {
            setup.put("goal", start.goal());
        }
        if (!start.board().equals(Twenty48.start(start.seed(), start.setup()).board())) {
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
        if (!hasOneNumber(start.board().size()) || !start.setup().hasUsualGoal()) {
            return 3;
        }
        return start.deal().equals(new Deal(start.seed(), Odds.USUAL)) && start.score() == 0 ? 1 : 2;
    }

    @Override
    public Twenty48 start(Fields setup) {
        Size size = setup.has("rows")
                ? new Size(setup.count("rows"), setup.count("columns"))
                : Size.square(setup.count("size"));
        long seed = setup.whole("seed");
        Odds odds = setup.has("fours") ? Odds.ofPercent(setup.whole("fours")) : Odds.USUAL;
        Setup rules = new Setup(size, odds, setup.has("goal") ? setup.amount("goal") : size.usualGoal());
        Board board = setup.has("board")
                ? BoardReader.read(setup.text("board")).only().requireSize(size)
                : Twenty48.start(seed, rules).board();
        // Equal tiles are shared, since a long game may have millions.
        Map<String, Spawn> tiles = new HashMap<>();
        List<Spawn> dealt = WORD.matcher(setup.has("dealt") ? setup.text("dealt") : "")
                .results()
                .map(word -> tiles.computeIfAbsent(word.group(), text -> TileText.read(text, size)))
                .toList();
        return Twenty48.start(
                        new Deal(seed, odds, dealt), board, setup.has("startScore") ? setup.amount("startScore") : 0)
                .aimingAt(rules.goal());
    }

    /** The seed, the size and the odds; and then the score and the cells, if it began from a board, and a goal of its own. */
    @Override
    public List<Long> numbers(Twenty48 start) {
        if (!start.deal().dealt().isEmpty()) {
            throw new BadInputException("challenge.dealt");
        }
        Size size = start.board().size();
        long sides = hasOneNumber(size) ? size.rows() : size.rows() * PER_ROW + size.columns();
        List<Long> numbers =
                new ArrayList<>(List.of(start.seed(), sides, (long) start.odds().percent()));
        if (!start.equals(Twenty48.start(start.seed(), Setup.of(size, start.odds())))) {
            numbers.add(start.score());
            size.allCells().forEach(cell -> numbers.add((long) start.board().exponent(cell.row(), cell.column())));
        }
        if (!start.setup().hasUsualGoal()) {
            numbers.add(start.goal());
        }
        return numbers;
    }

    @Override
    public Twenty48 start(List<Long> numbers) {
        if (numbers.size() < PLAIN_NUMBERS) {
            throw Challenge.mistyped();
        }
        int sides = numbers.get(1).intValue();
        Size size = sides < PER_ROW ? Size.square(sides) : new Size(sides / PER_ROW, sides % PER_ROW);
        Twenty48 plain = Twenty48.start(numbers.get(0), Setup.of(size, Odds.ofPercent(numbers.get(2))));
        if (numbers.size() == PLAIN_NUMBERS) {
            return plain;
        }
        int goalAt = PLAIN_NUMBERS + 1 + size.cells();
        List<Long> cells = numbers.subList(PLAIN_NUMBERS + 1, Math.min(goalAt, numbers.size()));
        if (cells.size() != size.cells()
                || numbers.size() > goalAt + 1
                || numbers.get(PLAIN_NUMBERS) < 0
                || cells.stream().anyMatch(cell -> cell < 0 || cell > Board.LARGEST_EXPONENT)) {
            throw Challenge.mistyped();
        }
        Board board = plain.board();
        for (int cell = 0; cell < cells.size(); cell++) {
            board = board.with(size.cell(cell), cells.get(cell) == 0 ? 0 : 1L << cells.get(cell));
        }
        Setup setup = numbers.size() > goalAt ? new Setup(size, plain.odds(), numbers.get(goalAt)) : plain.setup();
        return Twenty48.start(plain.deal(), board, numbers.get(PLAIN_NUMBERS)).aimingAt(setup.goal());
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

    /** Whether every release can read the size from one number. */
    private static boolean hasOneNumber(Size size) {
        return size.isSquare() && size.rows() > Size.SHORTEST_SIDE;
    }
}
