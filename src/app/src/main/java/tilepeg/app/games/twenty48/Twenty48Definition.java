package tilepeg.app.games.twenty48;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tilepeg.app.games.twenty48.analysis.Variations;
import tilepeg.app.games.twenty48.foreign.OtherPrograms;
import tilepeg.app.session.Event;
import tilepeg.app.session.definition.Console;
import tilepeg.app.session.definition.ForeignFormats;
import tilepeg.app.session.definition.GameCodec;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Status;
import tilepeg.app.session.definition.Totals;
import tilepeg.app.text.Messages;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Twenty48;

/** The definition of 2048. */
public final class Twenty48Definition implements GameDefinition<Twenty48, Direction> {
    public static final Twenty48Definition GAME = new Twenty48Definition();

    /** The names of the measures. */
    public static final String SCORE = "score";

    public static final String TILE = "tile";

    private static final String FEWER_FOURS = "-fours10";

    private Twenty48Definition() {}

    public static Phrase sizeLabel(int size) {
        return Phrase.of("2048.size", size);
    }

    @Override
    public String name() {
        return "2048";
    }

    @Override
    public Phrase title() {
        return Phrase.of("2048.title");
    }

    @Override
    public Twenty48 usualStart(long seed) {
        return Twenty48.start(seed, Board.CLASSIC_SIZE);
    }

    @Override
    public Twenty48 startLike(Twenty48 position, long seed) {
        return Twenty48.start(seed, position.board().size(), position.odds());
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
        return Optional.of(Variations.of(game).write());
    }

    @Override
    public String setupName(Twenty48 position) {
        int size = position.board().size();
        return size + "x" + size + (position.odds() == Odds.USUAL ? "" : FEWER_FOURS);
    }

    @Override
    public Phrase setupLabel(String setupName) {
        if (!setupName.matches("(\\d)x\\1(" + FEWER_FOURS + ")?")) {
            return Messages.verbatim(setupName);
        }
        Phrase size = sizeLabel(setupName.charAt(0) - '0');
        return setupName.endsWith(FEWER_FOURS) ? Phrase.of("2048.setup.fewer-fours", size) : size;
    }

    @Override
    public Status statusIfGivenUp() {
        return Status.ABANDONED;
    }

    @Override
    public Map<String, Long> measures(Twenty48 position) {
        return Map.of(SCORE, position.score(), TILE, position.board().largestTile());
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
    public Twenty48Reviewer newReviewer() {
        return new Twenty48Reviewer();
    }
}
