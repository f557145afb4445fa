package tilepeg.app.desktop.mastermind;

import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.shell.Figure;
import tilepeg.app.desktop.shell.Message;
import tilepeg.app.play.Watcher;
import tilepeg.app.play.Words;
import tilepeg.app.play.mastermind.MastermindPlay;
import tilepeg.app.play.mastermind.MastermindWords;
import tilepeg.app.storage.Totals;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;

/** What the Mastermind screen shows, as observable values that follow a game in progress. */
final class MastermindModel implements Watcher<Mastermind, Code> {
    private final MastermindPlay play;
    private final ReadOnlyObjectWrapper<BoardState> board;
    private final ReadOnlyObjectWrapper<Message> message = new ReadOnlyObjectWrapper<>(Message.NONE);
    private final ReadOnlyObjectWrapper<Totals> totals = new ReadOnlyObjectWrapper<>(Totals.NONE);
    private final ReadOnlyBooleanWrapper over = new ReadOnlyBooleanWrapper();

    MastermindModel(MastermindPlay play) {
        this.play = play;
        board = new ReadOnlyObjectWrapper<>(BoardState.of(play.position()));
    }

    ObservableValue<BoardState> board() {
        return board.getReadOnlyProperty();
    }

    ObservableValue<Message> message() {
        return message.getReadOnlyProperty();
    }

    ObservableValue<String> won() {
        return totals.map(counts -> Figure.grouped(counts.won()));
    }

    ObservableValue<String> lost() {
        return totals.map(counts -> Figure.grouped(counts.lost()));
    }

    BooleanExpression over() {
        return over.getReadOnlyProperty();
    }

    void readRecords() {
        totals.set(play.records().all());
    }

    @Override
    public void show(Mastermind position) {
        readRecords();
        touched();
    }

    @Override
    public void played(Mastermind before, Code move) {
        if (play.position().isOver()) {
            readRecords();
        }
        touched();
    }

    @Override
    public void touched() {
        Mastermind now = play.position();
        over.set(now.isOver());
        board.set(
                now.isOver()
                        ? BoardState.of(now)
                        : BoardState.of(now).withDraft(play.row().draft()));
        message.set(messageFor(now));
    }

    private Message messageFor(Mastermind now) {
        if (now.isOver()) {
            return new Message(
                    now.isWon() ? Message.Tone.GOOD : Message.Tone.BAD,
                    MastermindWords.verdict(now),
                    MastermindWords.result(now));
        }
        return play.row()
                .refusal()
                .map(cause -> new Message(Message.Tone.BAD, "", Words.sentence(cause)))
                .orElseGet(() -> new Message(Message.Tone.QUIET, "", advice(now)));
    }

    private static String advice(Mastermind now) {
        return now.lastClue()
                .map(clue -> MastermindWords.meaning(clue.feedback()))
                .orElse(MastermindWords.goal(now.rules()) + "\nPick pegs, or type "
                        + now.rules().digits() + ".");
    }
}
