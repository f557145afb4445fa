package tilepeg.app.games.twenty48;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tilepeg.app.games.twenty48.analysis.VariationsText;
import tilepeg.app.games.twenty48.foreign.OtherPrograms;
import tilepeg.app.session.Event;
import tilepeg.app.session.definition.Console;
import tilepeg.app.session.definition.ForeignFormats;
import tilepeg.app.session.definition.GameCodec;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Medal;
import tilepeg.app.session.definition.Status;
import tilepeg.app.session.definition.Totals;
import tilepeg.app.text.Messages;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Deal;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Setup;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Twenty48;
import tilepeg.engine.twenty48.Variations;

/** The definition of 2048. */
public final class Twenty48Definition implements GameDefinition<Twenty48, Direction> {
    public static final Twenty48Definition GAME = new Twenty48Definition();

    /** The names of the measures. */
    public static final String SCORE = "score";

    public static final String TILE = "tile";

    private static final String FEWER_FOURS = "-fours10";

    private static final Pattern SETUP_NAME =
            Pattern.compile("([2-8])x([2-8])(" + FEWER_FOURS + ")?(?:-goal(\\d{1,18}))?");

    private static final List<Long> STAR_TILES = List.of(512L, 1024L, 2048L);

    /** By a tile's power of two, near to its colour on the board. */
    private static final List<String> SQUARES =
            List.of("⬛", "⬜", "⬜", "🟧", "🟧", "🟧", "🟥", "🟥", "🟪", "🟪", "🟦", "🟨");

    private Twenty48Definition() {}

    public static Phrase sizeLabel(Size size) {
        return Phrase.of("2048.size", size.rows(), size.columns());
    }

    /** None if the name is not one of ours. */
    public static Optional<Size> sizeOf(String setupName) {
        return Optional.of(SETUP_NAME.matcher(setupName))
                .filter(Matcher::matches)
                .map(Twenty48Definition::sizeOf);
    }

    private static Size sizeOf(Matcher parts) {
        return new Size(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    @Override
    public String name() {
        return "2048";
    }

    @Override
    public Twenty48 usualStart(long seed) {
        return Twenty48.start(seed, Setup.CLASSIC);
    }

    /** A goal of its own belongs to the board that a game began from, and does not outlast it. */
    @Override
    public Twenty48 startLike(Twenty48 position, long seed) {
        return Twenty48.start(seed, Setup.of(position.board().size(), position.odds()));
    }

    /** A game that began as any other has no board to come back to. One that was won already is won again by its next tile. */
    @Override
    public Twenty48 startFrom(Twenty48 position, long seed) {
        return position.isOpening()
                ? startLike(position, seed)
                : Twenty48.start(new Deal(seed, position.odds()), position.board(), position.score())
                        .aimingAt(position.nextGoal());
    }

    @Override
    public boolean allowsUndo() {
        return true;
    }

    @Override
    public boolean asksBeforeRestart(Twenty48 position) {
        return true;
    }

    @Override
    public GameCodec<Twenty48, Direction> codec() {
        return new Twenty48Codec();
    }

    @Override
    public ForeignFormats<Twenty48, Direction> foreignFormats() {
        return new OtherPrograms();
    }

    @Override
    public Optional<String> analysisOf(History<Twenty48, Direction> game) {
        return Optional.of(VariationsText.write(Variations.of(game)));
    }

    @Override
    public String setupName(Twenty48 position) {
        Setup setup = position.setup();
        return setup.size()
                + (setup.odds() == Odds.USUAL ? "" : FEWER_FOURS)
                + (setup.hasUsualGoal() ? "" : "-goal" + setup.goal());
    }

    @Override
    public Phrase setupLabel(String setupName) {
        Matcher parts = SETUP_NAME.matcher(setupName);
        if (!parts.matches()) {
            return Messages.verbatim(setupName);
        }
        Phrase label = sizeLabel(sizeOf(parts));
        label = parts.group(3) == null ? label : Phrase.of("2048.setup.fewer-fours", label);
        return parts.group(4) == null ? label : Phrase.of("2048.setup.goal", label, Long.parseLong(parts.group(4)));
    }

    @Override
    public Status statusIfGivenUp() {
        return Status.ABANDONED;
    }

    @Override
    public Map<String, Long> measures(Twenty48 position) {
        return Map.of(SCORE, position.score(), TILE, position.board().largestTile());
    }

    /** A 4 may come by itself. */
    @Override
    public long milestone(Twenty48 position) {
        return Math.max(4, position.board().largestTile());
    }

    @Override
    public Optional<String> rankingMeasure() {
        return Optional.of(SCORE);
    }

    @Override
    public Map<String, Long> statistics(Totals totals) {
        Map<String, Long> fields = new LinkedHashMap<>();
        fields.put("played", totals.played());
        fields.put("won", totals.won());
        fields.put("bestScore", totals.best(SCORE));
        fields.put("bestTile", totals.best(TILE));
        return fields;
    }

    @Override
    public Phrase statisticsInWords(Totals totals) {
        return Phrase.of("stats.2048", totals.played(), totals.won(), totals.best(SCORE), totals.best(TILE));
    }

    @Override
    public Consumer<Event<Twenty48, Direction>> consoleLines(Console console) {
        return new Twenty48Lines(console);
    }

    @Override
    public long score(Twenty48 position) {
        return position.score();
    }

    @Override
    public Phrase scoreInWords(long score) {
        return Phrase.of("2048.points", score);
    }

    @Override
    public Optional<Medal> medal(long score, Map<String, Long> measures) {
        long tile = measures.getOrDefault(TILE, 0L);
        int stars = (int) STAR_TILES.stream().filter(least -> tile >= least).count();
        return Optional.of(new Medal(
                Phrase.of("2048.reached", Long.toString(tile)),
                stars,
                stars == STAR_TILES.size()
                        ? Phrase.of("today.all-stars")
                        : Phrase.of("2048.next-star", STAR_TILES.get(stars).toString(), stars)));
    }

    /** The last board, which says nothing of the tiles that came. */
    @Override
    public List<Phrase> shareLines(Twenty48 position) {
        Board board = position.board();
        return IntStream.range(0, board.size().rows())
                .mapToObj(row -> IntStream.range(0, board.size().columns())
                        .mapToObj(column -> SQUARES.get(Math.min(SQUARES.size() - 1, board.exponent(row, column))))
                        .collect(Collectors.joining()))
                .map(Messages::verbatim)
                .toList();
    }
}
