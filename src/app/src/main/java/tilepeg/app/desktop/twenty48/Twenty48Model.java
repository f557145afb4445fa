package tilepeg.app.desktop.twenty48;

import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ReadOnlyLongWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.shell.Message;
import tilepeg.app.play.Watcher;
import tilepeg.app.play.Words;
import tilepeg.app.play.twenty48.Twenty48Play;
import tilepeg.app.play.twenty48.Twenty48Words;
import tilepeg.app.storage.Game;
import tilepeg.app.storage.Origin;
import tilepeg.app.storage.Records;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** What the 2048 screen shows, as observable values that follow a game in progress. */
final class Twenty48Model implements Watcher<Twenty48, Direction> {
    private final Twenty48Play play;
    private final Tiles tiles = new Tiles();
    private final Coaching coaching;
    private final ReadOnlyObjectWrapper<Game<Twenty48, Direction>> game;
    private final ObservableValue<Twenty48> position;
    private final ReadOnlyLongWrapper best = new ReadOnlyLongWrapper();

    Twenty48Model(Twenty48Play play) {
        this.play = play;
        coaching = new Coaching(play);
        game = new ReadOnlyObjectWrapper<>(play.game());
        position = game.map(Game::position);
    }

    Coaching coaching() {
        return coaching;
    }

    Tiles tiles() {
        return tiles;
    }

    ObservableValue<String> score() {
        return position.map(now -> Words.grouped(now.score()));
    }

    /** The best score on a board of this size, among the games that had help or those that had none, as this one. */
    ObservableValue<String> best() {
        return best.map(score -> Words.grouped(score.longValue()));
    }

    ObservableValue<String> bestCaption() {
        return game.map(now -> now.assisted() ? "Assisted best" : "Best");
    }

    ObservableValue<String> moves() {
        return position.map(now -> Words.grouped(now.moves()));
    }

    ObservableValue<String> largestTile() {
        return position.map(now -> Long.toString(now.board().largestTile()));
    }

    BooleanExpression over() {
        return BooleanExpression.booleanExpression(position.map(Twenty48::isOver));
    }

    BooleanExpression canUndo() {
        return BooleanExpression.booleanExpression(
                game.map(now -> now.history().lastMove().isPresent()));
    }

    BooleanExpression canRedo() {
        return BooleanExpression.booleanExpression(
                game.map(now -> now.history().nextMove().isPresent()));
    }

    ObservableValue<Message> message() {
        return Bindings.createObjectBinding(
                () -> coaching.message().getValue().orElseGet(() -> messageFor(position.getValue())),
                game,
                coaching.message());
    }

    @Override
    public void show(Twenty48 shown) {
        tiles.show(shown);
        coaching.stop();
        readRecords();
    }

    @Override
    public void played(Twenty48 before, Direction move) {
        tiles.played(before, move);
        coaching.boardChanged();
        touched();
    }

    @Override
    public void undone(Twenty48 before, Direction move) {
        tiles.undone(before, move);
        coaching.boardChanged();
        touched();
    }

    @Override
    public void refused(Direction move) {
        tiles.refused(move);
        coaching.autoplay().set(false);
    }

    @Override
    public void touched() {
        if (game.get().assisted() != play.game().assisted()) {
            readRecords();
        }
        game.set(play.game());
        if (play.game().origin() == Origin.PLAYED) {
            best.set(Math.max(best.get(), play.position().score()));
        }
    }

    void readRecords() {
        Records records = play.variantRecords();
        game.set(play.game());
        best.set((play.game().assisted() ? records.assisted() : records.unassisted()).bestScore());
    }

    private static Message messageFor(Twenty48 now) {
        if (now.isOver()) {
            return new Message(Message.Tone.BAD, Twenty48Words.OVER, Twenty48Words.result(now));
        }
        if (Twenty48Words.celebrates(now)) {
            return new Message(Message.Tone.GOOD, Twenty48Words.WON, Twenty48Words.PLAY_ON);
        }
        return new Message(Message.Tone.QUIET, "", Twenty48Words.goal(now));
    }
}
