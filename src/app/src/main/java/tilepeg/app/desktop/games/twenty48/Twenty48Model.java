package tilepeg.app.desktop.games.twenty48;

import javafx.beans.binding.Bindings;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.screens.GameModel;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.games.twenty48.Twenty48Phrases;
import tilepeg.app.session.Event;
import tilepeg.app.session.Game;
import tilepeg.app.session.Session;
import tilepeg.app.text.Words;
import tilepeg.coach.twenty48.Twenty48Coach;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** What the 2048 screen shows, as observable values that follow its session. */
public final class Twenty48Model {
    private final GameModel<Twenty48, Direction> source;
    private final Tiles tiles = new Tiles();
    private final CoachModel coach;
    private final ObjectProperty<Game<Twenty48, Direction>> game = new SimpleObjectProperty<>();
    private final LongProperty bestScore = new SimpleLongProperty();
    private final ObservableValue<String> score =
            game.map(now -> Words.number(now.position().score()));
    private final ObservableValue<String> moves =
            game.map(now -> Words.number(now.position().moves()));
    private final ObservableValue<String> largestTile =
            game.map(now -> Long.toString(now.position().board().largestTile()));
    private final ObservableValue<String> bestCaption =
            game.map(now -> Words.of(now.assisted() ? "fact.assisted-best" : "fact.best"));
    private final ObservableValue<String> best = bestScore.map(points -> Words.number(points.longValue()));
    private final ObservableValue<Message> message;

    Twenty48Model(GameModel<Twenty48, Direction> source, Twenty48Coach twenty48Coach) {
        this.source = source;
        Session<Twenty48, Direction> session = source.session();
        game.set(session.game());
        tiles.follow(session);
        session.listen(this::follow);
        coach = new CoachModel(session, twenty48Coach, source.threads());
        message = Bindings.createObjectBinding(
                () -> coach.message()
                        .getValue()
                        .orElseGet(() -> messageFor(game.get().position())),
                game,
                coach.message());
    }

    public Tiles getTiles() {
        return tiles;
    }

    public CoachModel getCoach() {
        return coach;
    }

    public String getScore() {
        return score.getValue();
    }

    public ObservableValue<String> scoreProperty() {
        return score;
    }

    public String getMoves() {
        return moves.getValue();
    }

    public ObservableValue<String> movesProperty() {
        return moves;
    }

    public String getLargestTile() {
        return largestTile.getValue();
    }

    public ObservableValue<String> largestTileProperty() {
        return largestTile;
    }

    public String getBestCaption() {
        return bestCaption.getValue();
    }

    public ObservableValue<String> bestCaptionProperty() {
        return bestCaption;
    }

    public String getBest() {
        return best.getValue();
    }

    public ObservableValue<String> bestProperty() {
        return best;
    }

    public Message getMessage() {
        return message.getValue();
    }

    public ObservableValue<Message> messageProperty() {
        return message;
    }

    Twenty48 position() {
        return game.get().position();
    }

    ObservableValue<Boolean> over() {
        return game.map(now -> now.position().isOver());
    }

    ObservableValue<Boolean> canReview() {
        return game.map(now -> now.position().isOver() && now.history().cursor() > 0);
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

    /** Fetches the best score on a board of this size, among the games that had help or those that had none, as this one. */
    void readRecords() {
        source.records(records -> raiseBest(
                (game.get().assisted() ? records.assisted() : records.unassisted()).best(Twenty48Definition.SCORE)));
    }

    private void follow(Event<Twenty48, Direction> event) {
        boolean otherRecords = event instanceof Event.Started
                || game.get().assisted() != event.game().assisted();
        game.set(event.game());
        raiseBest(bestScore.get());
        if (otherRecords) {
            readRecords();
        }
    }

    private void raiseBest(long record) {
        bestScore.set(game.get().mode().counts() ? Math.max(record, position().score()) : record);
    }

    private static Message messageFor(Twenty48 now) {
        if (now.isOver()) {
            return Message.of(Message.Tone.BAD, Twenty48Phrases.OVER, Twenty48Phrases.result(now));
        }
        if (Twenty48Phrases.celebrates(now)) {
            return Message.of(Message.Tone.GOOD, Twenty48Phrases.WON, Twenty48Phrases.PLAY_ON);
        }
        return Message.of(Message.Tone.QUIET, Twenty48Phrases.goal(now));
    }
}
