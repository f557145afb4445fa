package tilepeg.app.desktop.mastermind;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.shell.Message;
import tilepeg.app.play.Watcher;
import tilepeg.app.play.Words;
import tilepeg.app.play.mastermind.MastermindPlay;
import tilepeg.app.play.mastermind.MastermindWords;
import tilepeg.app.storage.Totals;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Mastermind;

/** What the Mastermind screen shows, as observable values that follow a game in progress. */
final class MastermindModel implements Watcher<Mastermind, Code> {
    private final MastermindPlay play;
    private final ReadOnlyObjectWrapper<BoardState> board;
    private final ReadOnlyObjectWrapper<Message> message = new ReadOnlyObjectWrapper<>(Message.NONE);
    private final ReadOnlyObjectWrapper<Totals> totals = new ReadOnlyObjectWrapper<>(Totals.NONE);
    private final ReadOnlyBooleanWrapper over = new ReadOnlyBooleanWrapper();

    private final ReadOnlyBooleanWrapper hinted = new ReadOnlyBooleanWrapper();
    private final ReadOnlyObjectWrapper<IntPredicate> ruledOut = new ReadOnlyObjectWrapper<>(colour -> false);
    private final BooleanExpression checksRows;
    private final Hint hint;

    /** While {@code checksRows} holds, a row that contradicts an earlier clue is marked. */
    MastermindModel(MastermindPlay play, BooleanExpression checksRows) {
        this.play = play;
        this.checksRows = checksRows;
        hint = new Hint(play, this::touched);
        board = new ReadOnlyObjectWrapper<>(BoardState.of(play.position()));
        checksRows.addListener((observed, old, now) -> touched());
    }

    void askHint() {
        hint.ask();
    }

    void dropHint() {
        hint.clear();
    }

    /** Whether the first step of a hint has been asked for. */
    BooleanExpression hinted() {
        return hinted.getReadOnlyProperty();
    }

    /** The colours that a hint has ruled out for the chosen hole. */
    ObservableValue<IntPredicate> ruledOut() {
        return ruledOut.getReadOnlyProperty();
    }

    ObservableValue<BoardState> board() {
        return board.getReadOnlyProperty();
    }

    ObservableValue<Message> message() {
        return message.getReadOnlyProperty();
    }

    ObservableValue<String> won() {
        return totals.map(counts -> Words.grouped(counts.won()));
    }

    ObservableValue<String> lost() {
        return totals.map(counts -> Words.grouped(counts.lost()));
    }

    BooleanExpression over() {
        return over.getReadOnlyProperty();
    }

    void readRecords() {
        totals.set(play.records().all());
    }

    @Override
    public void show(Mastermind position) {
        hint.clear();
        readRecords();
        touched();
    }

    @Override
    public void played(Mastermind before, Code move) {
        hint.clear();
        if (play.position().isOver()) {
            readRecords();
        }
        touched();
    }

    @Override
    public void touched() {
        Mastermind now = play.position();
        over.set(now.isOver());
        hinted.set(hint.stepsAsked() > 0);
        int hole = play.row().draft().chosen();
        ruledOut.set(colour -> hint.rulesOut(hole, colour));
        OptionalInt contradicted = checksRows.get() && !hint.isInRow() ? play.contradictedRow() : OptionalInt.empty();
        BoardState state = BoardState.of(now)
                .withClashes(contradicted.isPresent() ? List.of(contradicted.getAsInt(), now.moves()) : List.of());
        board.set(now.isOver() ? state : state.withDraft(play.row().draft()));
        message.set(messageFor(now, contradicted));
    }

    private Message contradiction(int row) {
        Clue clue = play.position().clues().get(row);
        Feedback would = Feedback.of(play.row().draft().code().orElseThrow(), clue.guess());
        return new Message(
                Message.Tone.BAD,
                "Row " + (row + 1) + " rules this code out",
                "If it were the secret, that row would have got " + MastermindWords.feedback(would) + ".");
    }

    private Message messageFor(Mastermind now, OptionalInt contradicted) {
        if (now.isOver()) {
            return new Message(
                    now.isWon() ? Message.Tone.GOOD : Message.Tone.BAD,
                    MastermindWords.verdict(now),
                    MastermindWords.result(now));
        }
        return play.row()
                .refusal()
                .map(cause -> new Message(Message.Tone.BAD, "", Words.sentence(cause)))
                .or(() -> contradicted.stream().mapToObj(this::contradiction).findFirst())
                .or(hint::message)
                .orElseGet(() -> new Message(Message.Tone.QUIET, "", advice(now)));
    }

    private static String advice(Mastermind now) {
        return now.lastClue()
                .map(clue -> MastermindWords.meaning(clue.feedback()))
                .orElse(MastermindWords.goal(now.rules()) + "\nPick pegs, or type "
                        + now.rules().digits() + ".");
    }
}
