package tilepeg.app.games.twenty48;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import tilepeg.app.games.twenty48.analysis.VariationsText;
import tilepeg.app.games.twenty48.learn.MoveDrill;
import tilepeg.app.games.twenty48.words.CoachPhrases;
import tilepeg.app.games.twenty48.words.Twenty48Report;
import tilepeg.app.learn.Coach;
import tilepeg.app.learn.Exercise;
import tilepeg.app.learn.Task;
import tilepeg.app.text.Tokens;
import tilepeg.coach.twenty48.LazyNetwork;
import tilepeg.coach.twenty48.Twenty48Coach;
import tilepeg.coach.twenty48.flaws.Theme;
import tilepeg.coach.twenty48.late.LateNetwork;
import tilepeg.coach.twenty48.network.Network;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Twenty48;
import tilepeg.engine.twenty48.Variations;

/** The coach of 2048, in words. It hands the search boards alone, so that cannot know the next tile. */
public final class Twenty48Tutor implements Coach<Twenty48, Direction, Twenty48Report> {
    private static final int VERSION = 2;

    /** Deep enough to be far beyond a player, and a whole game still takes under a second. */
    private static final int DAILY_DEPTH = 2;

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
    public Twenty48Definition definition() {
        return Twenty48Definition.GAME;
    }

    @Override
    public int version() {
        return VERSION;
    }

    @Override
    public Direction choose(Twenty48 position) {
        return coach(position.odds()).bestMove(position.board(), DAILY_DEPTH).orElseThrow();
    }

    @Override
    public String written(Twenty48 position) {
        return VariationsText.write(new Variations(position.board(), position.odds(), 0));
    }

    @Override
    public Optional<Exercise<Twenty48, Direction>> exercise(Task task) {
        if (task.kind() == Task.Kind.STARTER) {
            return coach(Odds.USUAL)
                    .boardWithSlip(theme(task.topic()), task.seed())
                    .map(board -> new MoveDrill(coach(Odds.USUAL), board, Odds.USUAL));
        }
        Variations given = VariationsText.read(task.position());
        Board board = task.kind() == Task.Kind.MISTAKE ? MoveDrill.varied(given.board(), task.seed()) : given.board();
        return Optional.of(new MoveDrill(coach(given.odds()), board, given.odds()));
    }

    @Override
    public List<String> starterThemes() {
        return Stream.of(Theme.CORNER, Theme.DEAD_END, Theme.TRAPPED, Theme.CHAIN, Theme.MERGE, Theme.PAIR)
                .map(Tokens::dashed)
                .toList();
    }

    @Override
    public Phrase title(String theme) {
        return CoachPhrases.title(theme(theme));
    }

    @Override
    public Phrase lesson(String theme) {
        return CoachPhrases.lesson(theme(theme));
    }

    private static Theme theme(String token) {
        return Tokens.readDashed(Theme.class, token).orElse(Theme.OTHER);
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
}
