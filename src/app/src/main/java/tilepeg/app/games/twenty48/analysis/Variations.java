package tilepeg.app.games.twenty48.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tilepeg.app.json.Fields;
import tilepeg.app.json.Json;
import tilepeg.app.text.Tokens;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Spawn;
import tilepeg.engine.twenty48.TileText;
import tilepeg.engine.twenty48.Twenty48;

/** A board, and the tree of moves that have been tried from it. A node is known by its place in the order of making. */
public final class Variations {
    /** A move with its new tile. */
    public record Step(Direction move, Spawn tile) {}

    /**
     * A board in the tree.
     *
     * @param number that of the move which led to it
     * @param depth how many variations deep it is
     * @param branches whether its move is the first of a variation
     */
    public record Node(
            int index, int parent, int number, int depth, boolean branches, Optional<Step> step, Board board) {}

    /** Of a game, so many moves to either side come along. */
    private static final int GAME_MOVES = 100;

    private static final Pattern WRITTEN_STEP = Pattern.compile("(\\d{1,9}) (\\w+) (\\d+)");

    private final Odds odds;
    private final List<Node> nodes = new ArrayList<>();
    private final List<List<Integer>> children = new ArrayList<>();
    private int at;

    /** So many moves came before the board. */
    public Variations(Board board, Odds odds, int movesBefore) {
        this.odds = odds;
        nodes.add(new Node(0, 0, movesBefore, 0, false, Optional.empty(), board));
        children.add(new ArrayList<>());
    }

    /** A game's own moves as the main line, at its cursor. */
    public static Variations of(History<Twenty48, Direction> game) {
        int first = Math.max(0, game.cursor() - GAME_MOVES);
        History<Twenty48, Direction> walk = game.at(first);
        Variations tree = new Variations(walk.position().board(), game.start().odds(), first);
        while (walk.cursor() < Math.min(game.length(), game.cursor() + GAME_MOVES)) {
            Direction move = walk.nextMove().orElseThrow();
            tree.play(new Step(move, walk.position().turn(move).spawn()));
            walk = walk.at(walk.cursor() + 1);
        }
        tree.goTo(game.cursor() - first);
        return tree;
    }

    /** @throws BadInputException if the text is not what {@link #write} makes */
    public static Variations read(String text) {
        Fields fields = Fields.parse(text);
        Board board = fields.has("rows")
                ? Board.parse(fields.text("board"), new Size(fields.count("rows"), fields.count("columns")))
                : Board.parse(fields.text("board"));
        Variations tree = new Variations(board, Odds.ofPercent(fields.whole("fours")), fields.count("after"));
        for (String written : fields.texts("steps")) {
            Matcher parts = WRITTEN_STEP.matcher(written);
            Direction move = Optional.of(parts)
                    .filter(Matcher::matches)
                    .flatMap(found -> Tokens.read(Direction.class, found.group(2)))
                    .orElseThrow(() -> new BadInputException("file.damaged"));
            tree.goTo(Integer.parseInt(parts.group(1)));
            tree.add(new Step(move, TileText.read(parts.group(3), board.size())));
        }
        tree.goTo(fields.count("at"));
        return tree;
    }

    public String write() {
        Stream<String> steps = nodes.stream()
                .flatMap(node -> node.step.stream()
                        .map(step -> node.parent + " " + step.move.token() + " " + TileText.of(step.tile)));
        Node root = nodes.get(0);
        Map<String, Object> json = Json.object(
                "board",
                root.board.toString(),
                "fours",
                odds.percent(),
                "after",
                root.number,
                "steps",
                steps,
                "at",
                at);
        if (!root.board.size().isPlainSquare()) {
            json.putAll(Json.object(
                    "rows",
                    root.board.size().rows(),
                    "columns",
                    root.board.size().columns()));
        }
        return Json.text(json);
    }

    public Odds odds() {
        return odds;
    }

    public Node present() {
        return nodes.get(at);
    }

    public Board board() {
        return present().board;
    }

    /** Goes to a node, or the nearest that there is. */
    public void goTo(int index) {
        at = Math.max(0, Math.min(nodes.size() - 1, index));
    }

    /** Where the line goes on from here. */
    public Optional<Node> next() {
        return children.get(at).stream().findFirst().map(nodes::get);
    }

    /** A move with the tile that it got before, if it has been tried here, and otherwise with one that is dealt. */
    public Step dealt(Direction move) {
        return tried().flatMap(node -> node.step.stream())
                .filter(step -> step.move == move)
                .findFirst()
                .orElseGet(() -> new Step(
                        move, Spawn.on(slid(move), SplitMix64.forStep(board().hashCode(), nodes.size()), odds)));
    }

    /** Goes on by a step, which begins a variation if the line went on otherwise. */
    public void play(Step step) {
        tried().filter(node -> node.step.equals(Optional.of(step)))
                .findFirst()
                .ifPresentOrElse(node -> goTo(node.index), () -> add(step));
    }

    /** Makes the tile that came last a 2 or a 4, if it is the newest of all. */
    public void correctTile(int value) {
        Node last = present();
        if (at == nodes.size() - 1 && last.step.isPresent()) {
            nodes.remove(at);
            children.remove(at);
            children.get(last.parent).remove((Integer) at);
            goTo(last.parent);
            play(new Step(last.step.get().move, new Spawn(last.step.get().tile.cell(), value)));
        }
    }

    /** As a chess book lists them: a move, then the variations in its place, and then how its own line goes on. */
    public List<Node> listed() {
        record Entry(int index, boolean withSequel, boolean sequelAlone) {}
        List<Node> listed = new ArrayList<>();
        Deque<Entry> waiting = new ArrayDeque<>(List.of(new Entry(0, true, false)));
        while (!waiting.isEmpty()) {
            Entry entry = waiting.pop();
            if (!entry.sequelAlone) {
                listed.add(nodes.get(entry.index));
            }
            List<Integer> after = children.get(entry.index);
            if (entry.withSequel && !after.isEmpty()) {
                waiting.push(new Entry(after.get(0), true, true));
                for (int other = after.size() - 1; other >= 0; other--) {
                    waiting.push(new Entry(after.get(other), other > 0, false));
                }
            }
        }
        return listed;
    }

    /** @throws BadInputException if no tile can move that way */
    public Board slid(Direction move) {
        return board().shift(move).board();
    }

    private Stream<Node> tried() {
        return children.get(at).stream().map(nodes::get);
    }

    private void add(Step step) {
        Node from = present();
        int depth = from.depth + (children.get(at).isEmpty() ? 0 : 1);
        nodes.add(new Node(
                nodes.size(),
                at,
                from.number + 1,
                depth,
                depth > from.depth,
                Optional.of(step),
                slid(step.move).with(step.tile)));
        children.add(new ArrayList<>());
        children.get(at).add(nodes.size() - 1);
        at = nodes.size() - 1;
    }
}
