package tilepeg.app.games.twenty48;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleConsumer;
import tilepeg.app.games.twenty48.training.CoachMoves;
import tilepeg.app.games.twenty48.training.Twenty48Rival;
import tilepeg.app.games.twenty48.training.Twenty48Trainer;
import tilepeg.app.games.twenty48.words.Twenty48Report;
import tilepeg.app.session.Game;
import tilepeg.app.session.definition.Reviewer;
import tilepeg.app.session.training.Rival;
import tilepeg.app.session.training.Trainer;
import tilepeg.coach.twenty48.LazyNetwork;
import tilepeg.coach.twenty48.Twenty48Coach;
import tilepeg.coach.twenty48.late.LateNetwork;
import tilepeg.coach.twenty48.network.Network;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.engine.game.History;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Deal;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Twenty48;

/** Reviews 2048. It hands the coach boards alone, so the coach cannot know the next tile. */
public final class Twenty48Reviewer implements Reviewer<Twenty48, Direction> {
    private static final int LINE_MOVES = 8;

    /** They are immutable and large, so a process has one of each. */
    private static final LazyNetwork<Network> NETWORK = new LazyNetwork<>(Network::shipped);

    private static final LazyNetwork<LateNetwork> LATE_NETWORK = new LazyNetwork<>(LateNetwork::shipped);

    private final Map<Odds, Twenty48Coach> coaches = new ConcurrentHashMap<>();

    /** The same coach, for hints. */
    public Twenty48Coach coach(Odds odds) {
        return coaches.computeIfAbsent(odds, unused -> new Twenty48Coach(NETWORK, LATE_NETWORK, odds));
    }

    @Override
    public Twenty48Report review(History<Twenty48, Direction> game, DoubleConsumer progress) {
        return new Twenty48Report(coach(game.start().odds()).review(asSeen(game), progress));
    }

    @Override
    public boolean madeMove(Game<Twenty48, Direction> game, int number) {
        return CoachMoves.include(game.notes(), number);
    }

    /** A move, and how the coach would go on for a few more. The tiles are dealt anew, and follow from the board. */
    public History<Twenty48, Direction> line(Board board, Odds odds, Direction first) {
        History<Twenty48, Direction> line = History.<Twenty48, Direction>from(
                        Twenty48.start(new Deal(board.hashCode(), odds), board, 0))
                .play(first);
        while (line.length() < LINE_MOVES && !line.position().isOver()) {
            line = line.play(coach(odds).bestMove(line.position().board()).orElseThrow());
        }
        return line;
    }

    private static List<SeenMove> asSeen(History<Twenty48, Direction> game) {
        List<SeenMove> seen = new ArrayList<>();
        Twenty48 position = game.start();
        for (Direction move : game.cut().movesFrom(0)) {
            Twenty48 next = position.after(move);
            seen.add(new SeenMove(position.board(), move, next.board()));
            position = next;
        }
        return seen;
    }

    @Override
    public Optional<Trainer<Twenty48, Direction>> trainer() {
        return Optional.of(new Twenty48Trainer(this::coach));
    }

    @Override
    public Optional<Rival<Twenty48, Direction>> rival() {
        return Optional.of(new Twenty48Rival(this::coach));
    }
}
