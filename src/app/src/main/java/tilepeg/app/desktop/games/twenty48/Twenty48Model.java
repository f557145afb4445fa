package tilepeg.app.desktop.games.twenty48;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.games.twenty48.board.BoardMarks;
import tilepeg.app.desktop.games.twenty48.board.Tiles;
import tilepeg.app.desktop.games.twenty48.coach.CoachModel;
import tilepeg.app.desktop.games.twenty48.coach.WaitModel;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.games.twenty48.Twenty48Tutor;
import tilepeg.app.games.twenty48.words.Twenty48Phrases;
import tilepeg.app.review.Profile;
import tilepeg.app.session.Event;
import tilepeg.app.session.Game;
import tilepeg.app.session.Session;
import tilepeg.app.session.definition.Totals;
import tilepeg.app.text.Tokens;
import tilepeg.app.text.Words;
import tilepeg.coach.twenty48.danger.Level;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** What the 2048 screen shows, as observable values that follow its session. */
public final class Twenty48Model {
    private static final int BEST_GAMES = 10;

    private final GameModel<Twenty48, Direction> source;
    private final CheerModel cheers = new CheerModel();
    private final ObjectProperty<Game<Twenty48, Direction>> game = new SimpleObjectProperty<>();

    /** Those of this size of board, among the games that had help or those that had none, as this one. */
    private final ObjectProperty<Totals> records = new SimpleObjectProperty<>(Totals.NONE);

    private final ObjectProperty<Optional<Message>> tip = new SimpleObjectProperty<>(Optional.empty());
    private final Tiles tiles = new Tiles();
    private final CoachModel coach;
    private final WaitModel wait;
    private final ClockModel clock;
    private final Live<BoardMarks> marks;
    private final Live<String> score =
            Live.following(game.map(now -> Words.number(now.position().score())));
    private final Live<String> moves =
            Live.following(game.map(now -> Words.number(now.position().moves())));
    private final Live<Long> largest =
            Live.following(game.map(now -> now.position().board().largestTile()));
    private final Live<Long> goal =
            Live.following(game.map(now -> now.position().nextGoal()));
    private final Live<String> bestCaption =
            Live.following(game.map(now -> Words.of(now.assisted() ? "fact.assisted-best" : "fact.best")));
    private final Live<String> best =
            Live.following(records.map(totals -> Words.number(totals.best(Twenty48Definition.SCORE))));
    private final Live<Boolean> over =
            Live.following(game.map(now -> now.position().isOver()));
    private final Live<List<TileLines.Line>> bestGames = new Live<>(List.of());
    private final Live<Message> message;
    private final Live<Message> result;

    Twenty48Model(
            GameModel<Twenty48, Direction> source,
            Twenty48Tutor tutor,
            Property<Boolean> waits,
            Property<Boolean> strongest,
            ObservableValue<Boolean> showsClock) {
        this.source = source;
        Session<Twenty48, Direction> session = source.session();
        game.set(session.game());
        tiles.follow(session);
        session.listen(this::follow);
        coach = new CoachModel(session, tutor, source.threads(), strongest);
        wait = new WaitModel(session, tutor, source.threads(), waits);
        clock = new ClockModel(source, showsClock);
        marks = Live.following(Bindings.createObjectBinding(
                () -> wait.stop()
                        .getValue()
                        .map(stop -> BoardMarks.NONE.withPlayed(
                                Optional.of(stop.correction().played())))
                        .orElse(coach.getMarks().get()),
                wait.stop(),
                coach.getMarks()));
        message = Live.following(Bindings.createObjectBinding(
                () -> coach.message()
                        .getValue()
                        .or(tip::get)
                        .or(this::cheer)
                        .orElseGet(() -> Message.of(Message.Tone.QUIET, goalInWords())),
                game,
                coach.message(),
                tip,
                cheers.message(),
                clock.lastSplit()));
        result = Live.following(Bindings.createObjectBinding(
                () -> over.get() ? resultOf(game.get()) : Message.NONE, game, clock.getLines()));
    }

    public Tiles getTiles() {
        return tiles;
    }

    public CoachModel getCoach() {
        return coach;
    }

    public ClockModel getClock() {
        return clock;
    }

    public Live<BoardMarks> getMarks() {
        return marks;
    }

    public Live<String> getScore() {
        return score;
    }

    public Live<String> getMoves() {
        return moves;
    }

    public Live<Long> getLargest() {
        return largest;
    }

    public Live<Long> getGoal() {
        return goal;
    }

    public Live<String> getBestCaption() {
        return bestCaption;
    }

    public Live<String> getBest() {
        return best;
    }

    public Live<Boolean> getOver() {
        return over;
    }

    public Live<Message> getMessage() {
        return message;
    }

    public Live<Message> getResult() {
        return result;
    }

    public Live<List<TileLines.Line>> getBestGames() {
        return bestGames;
    }

    WaitModel waiting() {
        return wait;
    }

    CheerModel cheers() {
        return cheers;
    }

    Twenty48 position() {
        return game.get().position();
    }

    ObservableValue<Boolean> canUndo() {
        return game.map(now -> now.history().lastMove().isPresent());
    }

    ObservableValue<Boolean> canRedo() {
        return game.map(now -> now.history().nextMove().isPresent());
    }

    ObservableValue<Boolean> canAutoplay() {
        return Bindings.createBooleanBinding(
                () -> !position().isOver() && !coach.autoplay().get(), game, coach.autoplay());
    }

    /** Until the next move. */
    void showTip(Message text) {
        tip.set(Optional.of(text));
    }

    void readRecords() {
        source.records(fetched -> raise(fetched.of(game.get().assisted())));
        source.learning()
                .profile(
                        source.definition().setupName(position()),
                        profile -> coach.setRecentLevel(profile.flatMap(Profile::level)
                                .flatMap(level -> Tokens.read(Level.class, level.token()))));
        // Practice has a goal of its own, with which no game ever counts.
        source.bestGames(
                game.get().purpose().counts()
                        ? position()
                        : position().aimingAt(position().board().size().usualGoal()),
                BEST_GAMES,
                games -> bestGames.set(games.stream()
                        .map(entry -> new TileLines.Line(
                                Words.number(games.indexOf(entry) + 1),
                                entry.measure(Twenty48Definition.TILE),
                                Words.of("2048.points", entry.measure(Twenty48Definition.SCORE)),
                                Words.day(entry.started()),
                                false))
                        .toList()));
    }

    /** A split takes the place of a cheer's small print. */
    private Optional<Message> cheer() {
        Optional<Message> cheer = cheers.message().getValue();
        return clock.lastSplit()
                .getValue()
                .map(split -> cheer.map(large -> new Message(large.tone(), large.title(), Words.of(split)))
                        .orElse(Message.of(Message.Tone.INFO, split)))
                .or(() -> cheer);
    }

    private void follow(Event<Twenty48, Direction> event) {
        boolean otherRecords = event instanceof Event.Started
                || game.get().assisted() != event.game().assisted();
        if (event instanceof Event.Moved || event instanceof Event.Started) {
            tip.set(Optional.empty());
        }
        cheers.follow(event, records.get());
        game.set(event.game());
        raise(records.get());
        if (otherRecords) {
            readRecords();
        }
    }

    /** The game in play counts at once, where the library may be a move behind. */
    private void raise(Totals known) {
        boolean counts = game.get().purpose().counts() && !game.get().isEmpty();
        records.set(counts ? known.plus(new Totals(0, 0, 0, Twenty48Definition.GAME.measures(position()))) : known);
    }

    /** With a warning, for as long as there is something for help to spoil. */
    private Phrase goalInWords() {
        Phrase aim = Twenty48Phrases.goal(position());
        return game.get().purpose().counts() && source.session().helpWouldMark()
                ? Phrase.of("2048.help-marks", aim)
                : aim;
    }

    private Message resultOf(Game<Twenty48, Direction> ended) {
        Twenty48 end = ended.position();
        long tile = end.board().largestTile();
        boolean hasGrown = tile > ended.history().start().board().largestTile();
        return Message.of(
                end.isWon() && hasGrown ? Message.Tone.REWARD : Message.Tone.INFO,
                !hasGrown && !ended.purpose().counts()
                        ? Phrase.of("2048.end.short", 2 * tile)
                        : Phrase.of("2048.end", tile),
                timed(Phrase.of(
                        "2048.end.how", end.score() - ended.history().start().score(), end.moves())));
    }

    private Phrase timed(Phrase text) {
        return clock.furthestSplit().map(text::then).orElse(text);
    }
}
