package tilepeg.app.games.twenty48;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import tilepeg.app.folders.Folders;
import tilepeg.app.games.twenty48.analysis.VariationsText;
import tilepeg.app.games.twenty48.learn.MoveDrill;
import tilepeg.app.games.twenty48.learn.SureExercise;
import tilepeg.app.games.twenty48.learn.Twenty48Lessons;
import tilepeg.app.games.twenty48.words.CoachPhrases;
import tilepeg.app.games.twenty48.words.SkillPhrases;
import tilepeg.app.games.twenty48.words.Twenty48Report;
import tilepeg.app.learn.Coach;
import tilepeg.app.learn.Exercise;
import tilepeg.app.learn.Rivals;
import tilepeg.app.learn.Task;
import tilepeg.app.learn.course.Course;
import tilepeg.app.review.Profile;
import tilepeg.app.review.SkillRecord;
import tilepeg.app.review.Stretch;
import tilepeg.app.text.Tokens;
import tilepeg.coach.twenty48.LazyNetwork;
import tilepeg.coach.twenty48.Twenty48Coach;
import tilepeg.coach.twenty48.danger.Level;
import tilepeg.coach.twenty48.flaws.Theme;
import tilepeg.coach.twenty48.late.LateNetwork;
import tilepeg.coach.twenty48.network.Network;
import tilepeg.coach.twenty48.perfect.Tables;
import tilepeg.coach.twenty48.puzzles.PuzzleMaker;
import tilepeg.coach.twenty48.review.Reviewer;
import tilepeg.coach.twenty48.teacher.PlainChoice;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.coach.twenty48.teacher.Ranking;
import tilepeg.coach.twenty48.teacher.Teacher;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Stamp;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Twenty48;
import tilepeg.engine.twenty48.Variations;

/** The coach of 2048, in words. */
public final class Twenty48Tutor implements Coach<Twenty48, Direction, Twenty48Report> {
    /** A table is made once for a process, as for a machine. */
    public static final Tables TABLES = new Tables(Folders.cache(System.getenv(), System.getProperty("os.name", "")));

    private static final int RIVAL_GAMES = 5;

    /** A shorter game is reviewed at once anyway. */
    private static final int FEWEST_MOVES_AHEAD = 30;

    private static final int MOST_MOVES_AHEAD = 30_000;

    /** They are immutable and large, so a process has one of each. */
    private static final LazyNetwork<Network> NETWORK = new LazyNetwork<>(Network::shipped);

    private static final LazyNetwork<LateNetwork> LATE_NETWORK = new LazyNetwork<>(LateNetwork::shipped);

    private final Map<Odds, Twenty48Coach> coaches = new ConcurrentHashMap<>();

    /** The same coach, for hints. */
    public Twenty48Coach coach(Odds odds) {
        return coaches.computeIfAbsent(odds, unused -> new Twenty48Coach(NETWORK, LATE_NETWORK, TABLES, odds));
    }

    @Override
    public Twenty48Report review(History<Twenty48, Direction> game, DoubleConsumer progress) {
        return review(game, Optional.empty(), outline -> {}, progress);
    }

    /** A solved game is told by its moments, and a very short one has no skills, so neither has an outline. */
    @Override
    public Twenty48Report reviewInSteps(
            History<Twenty48, Direction> game, Consumer<Twenty48Report> outlined, DoubleConsumer progress) {
        return review(
                game,
                Optional.empty(),
                outline -> {
                    if (outline.profile().isPresent() && !outline.story().isExact()) {
                        outlined.accept(outline);
                    }
                },
                progress);
    }

    @Override
    public Twenty48Report review(History<Twenty48, Direction> game, String level, DoubleConsumer progress) {
        return review(game, Tokens.read(Level.class, level), outline -> {}, progress);
    }

    /** The review is stored. Other sizes, and longer games, could keep a core busy for minutes. */
    @Override
    public void reviewAhead(History<Twenty48, Direction> game) {
        if (game.start().board().size().equals(Size.CLASSIC)
                && game.cursor() >= FEWEST_MOVES_AHEAD
                && game.cursor() <= MOST_MOVES_AHEAD) {
            review(game, share -> {});
        }
    }

    @Override
    public Phrase reviewing(History<Twenty48, Direction> game) {
        return TABLES.progress(game.start().board().size(), game.start().odds()).isPresent()
                ? Phrase.of("2048.exact.solving")
                : Coach.super.reviewing(game);
    }

    @Override
    public Twenty48Report within(Twenty48Report whole, Stretch stretch) {
        return whole.within(stretch);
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
        return Reviewer.VERSION;
    }

    @Override
    public String written(Twenty48 position) {
        return VariationsText.write(new Variations(position.board(), position.odds(), 0));
    }

    @Override
    public Optional<Exercise<Twenty48, Direction>> exercise(Task task) {
        Teacher teacher = coach(Odds.USUAL).teacher();
        return switch (task.kind()) {
            case LESSON ->
                course().step(task.topic(), task.position())
                        .map(step -> Twenty48Lessons.of(step, task.seed(), teacher));
            case PUZZLE, RUSH, DAILY ->
                Optional.of(SureExercise.rated(new PuzzleMaker(teacher)
                        .near(task.rating(), task.seed())
                        .pictured(task.position().matches("[0-7]") ? Integer.parseInt(task.position()) : 0)));
            case MOMENT -> Optional.of(MoveDrill.strict(rank(task)));
            case MISTAKE -> mistake(rank(task), task.topic().equals(Twenty48Report.SURE_LINE));
        };
    }

    @Override
    public Course course() {
        return Twenty48Lessons.COURSE;
    }

    @Override
    public boolean hasPuzzles() {
        return true;
    }

    /** The player's level and those next to it. Each plays the deal several times, and its middle score stands. */
    @Override
    public Rivals rivals(History<Twenty48, Direction> game, Optional<String> level) {
        Twenty48Coach coach = coach(game.start().odds());
        Level own = level.flatMap(token -> Tokens.read(Level.class, token))
                .orElseGet(() -> coach.levelOf(SeenMoves.last(game.cursor(), game)));
        return new Rivals(
                Phrase.of("2048.rivals"),
                Stream.of(Level.values())
                        .filter(other -> Math.abs(other.ordinal() - own.ordinal()) <= 1)
                        .map(other -> new Rivals.Score(
                                SkillPhrases.name(other),
                                LongStream.range(0, RIVAL_GAMES)
                                        .map(seed -> score(game.start(), coach.playerAt(other, seed)))
                                        .sorted()
                                        .toArray()[RIVAL_GAMES / 2]))
                        .toList());
    }

    @Override
    public Phrase title(String theme) {
        return CoachPhrases.title(theme(theme));
    }

    @Override
    public Phrase lesson(String theme) {
        return CoachPhrases.lesson(theme(theme));
    }

    private Ranking rank(Task task) {
        Variations given = VariationsText.read(task.position());
        Board board = task.kind() == Task.Kind.MISTAKE ? MoveDrill.varied(given.board(), task.seed()) : given.board();
        return coach(given.odds()).teacher().rank(board, Plan.of(board));
    }

    private static Optional<Exercise<Twenty48, Direction>> mistake(Ranking ranking, boolean isSureLine) {
        return isSureLine
                ? PuzzleMaker.soundOn(ranking).map(SureExercise::unrated)
                : PlainChoice.of(ranking).map(choice -> new MoveDrill(ranking, choice.wrong()));
    }

    private static long score(Twenty48 start, Function<Board, Direction> player) {
        return History.from(start)
                .playedOn(Integer.MAX_VALUE, now -> player.apply(now.board()))
                .position()
                .score();
    }

    private static Theme theme(String token) {
        return Tokens.readDashed(Theme.class, token).orElse(Theme.OTHER);
    }

    private Twenty48Report review(
            History<Twenty48, Direction> game,
            Optional<Level> level,
            Consumer<Twenty48Report> outlined,
            DoubleConsumer progress) {
        List<Stamp> stamps = game.stampsFrom(0);
        Reviewer.Request request = new Reviewer.Request(
                SeenMoves.last(game.cursor(), game),
                number -> !stamps.get(number - 1).isCoachs(),
                level);
        return Twenty48Report.of(
                coach(game.start().odds())
                        .review(request, outline -> outlined.accept(Twenty48Report.of(outline, game)), progress),
                game);
    }
}
