package tilepeg.app.games.twenty48;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import tilepeg.app.games.twenty48.analysis.VariationsText;
import tilepeg.app.games.twenty48.learn.MoveDrill;
import tilepeg.app.games.twenty48.words.CoachPhrases;
import tilepeg.app.games.twenty48.words.SkillPhrases;
import tilepeg.app.games.twenty48.words.Twenty48Report;
import tilepeg.app.learn.Coach;
import tilepeg.app.learn.Exercise;
import tilepeg.app.learn.Task;
import tilepeg.app.review.Profile;
import tilepeg.app.review.SkillRecord;
import tilepeg.app.text.Tokens;
import tilepeg.coach.twenty48.LazyNetwork;
import tilepeg.coach.twenty48.Twenty48Coach;
import tilepeg.coach.twenty48.danger.Level;
import tilepeg.coach.twenty48.flaws.Theme;
import tilepeg.coach.twenty48.late.LateNetwork;
import tilepeg.coach.twenty48.network.Network;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Stamp;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Twenty48;
import tilepeg.engine.twenty48.Variations;

/** The coach of 2048, in words. */
public final class Twenty48Tutor implements Coach<Twenty48, Direction, Twenty48Report> {
    private static final int VERSION = 3;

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
        return review(game, Optional.empty(), progress);
    }

    @Override
    public Twenty48Report review(History<Twenty48, Direction> game, String level, DoubleConsumer progress) {
        return review(game, Tokens.read(Level.class, level), progress);
    }

    @Override
    public List<String> levels() {
        return Stream.of(Level.values()).map(Tokens::of).toList();
    }

    @Override
    public Optional<Profile> profile(List<SkillRecord> games) {
        return SkillPhrases.profile(games);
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
                    .map(board -> MoveDrill.on(board, coach(Odds.USUAL).teacher()));
        }
        Variations given = VariationsText.read(task.position());
        Board board = task.kind() == Task.Kind.MISTAKE ? MoveDrill.varied(given.board(), task.seed()) : given.board();
        return Optional.of(MoveDrill.on(board, coach(given.odds()).teacher()));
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

    private Twenty48Report review(History<Twenty48, Direction> game, Optional<Level> level, DoubleConsumer progress) {
        List<Stamp> stamps = game.stampsFrom(0);
        return new Twenty48Report(coach(game.start().odds())
                .review(
                        SeenMoves.last(game.cursor(), game),
                        number -> !stamps.get(number - 1).isCoachs(),
                        level,
                        progress));
    }
}
