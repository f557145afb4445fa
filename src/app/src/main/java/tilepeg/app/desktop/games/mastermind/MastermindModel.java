package tilepeg.app.desktop.games.mastermind;

import java.util.List;
import java.util.OptionalInt;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.Property;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.screens.GameModel;
import tilepeg.app.games.mastermind.Draft;
import tilepeg.app.games.mastermind.GuessEntry;
import tilepeg.app.games.mastermind.MastermindPhrases;
import tilepeg.app.games.mastermind.MastermindReviewer;
import tilepeg.app.session.Command;
import tilepeg.app.session.Event;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Mastermind;

/** What the Mastermind screen shows, as observable values that follow its session. */
public final class MastermindModel {
    private final GameModel<Mastermind, Code> game;
    private final GuessEntry entry;
    private final HintModel hint;
    private final Property<Boolean> checksRows;
    private final BooleanProperty over = new SimpleBooleanProperty();
    private final BooleanProperty hinted = new SimpleBooleanProperty();
    private final ReadOnlyObjectWrapper<BoardState> board = new ReadOnlyObjectWrapper<>(BoardState.EMPTY);
    private final ReadOnlyObjectWrapper<Message> message = new ReadOnlyObjectWrapper<>(Message.NONE);
    private final ReadOnlyObjectWrapper<Boolean> assisted = new ReadOnlyObjectWrapper<>(false);
    private final ReadOnlyStringWrapper won = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper lost = new ReadOnlyStringWrapper("");

    /** The colours that a hint has ruled out for the chosen hole. */
    private final ReadOnlyObjectWrapper<List<Integer>> ruledOut = new ReadOnlyObjectWrapper<>(List.of());

    /** While {@code checksRows} holds, a row that contradicts an earlier clue is marked. */
    MastermindModel(GameModel<Mastermind, Code> game, MastermindReviewer reviewer, Property<Boolean> checksRows) {
        this.game = game;
        this.checksRows = checksRows;
        entry = new GuessEntry(game.session(), this::refresh);
        hint = new HintModel(game, reviewer, entry.row(), this::refresh);
        assisted.set(game.session().game().assisted());
        game.session().listen(this::follow);
        checksRows.subscribe(on -> {
            markHelp();
            refresh();
        });
    }

    public BoardState getBoard() {
        return board.get();
    }

    public ReadOnlyObjectProperty<BoardState> boardProperty() {
        return board.getReadOnlyProperty();
    }

    public Message getMessage() {
        return message.get();
    }

    public ReadOnlyObjectProperty<Message> messageProperty() {
        return message.getReadOnlyProperty();
    }

    public String getWon() {
        return won.get();
    }

    public ReadOnlyStringProperty wonProperty() {
        return won.getReadOnlyProperty();
    }

    public String getLost() {
        return lost.get();
    }

    public ReadOnlyStringProperty lostProperty() {
        return lost.getReadOnlyProperty();
    }

    public List<Integer> getRuledOut() {
        return ruledOut.get();
    }

    public ReadOnlyObjectProperty<List<Integer>> ruledOutProperty() {
        return ruledOut.getReadOnlyProperty();
    }

    public boolean isAssisted() {
        return assisted.get();
    }

    public ReadOnlyObjectProperty<Boolean> assistedProperty() {
        return assisted.getReadOnlyProperty();
    }

    GuessEntry entry() {
        return entry;
    }

    Property<Boolean> checksRows() {
        return checksRows;
    }

    ObservableValue<Boolean> over() {
        return over;
    }

    ObservableValue<Boolean> canHint() {
        return over.or(hinted).not();
    }

    /** Whether the first step of a hint has been asked for. */
    ObservableValue<Boolean> hinted() {
        return hinted;
    }

    void askHint() {
        hint.ask();
    }

    void dropHint() {
        hint.clear();
        refresh();
    }

    void readRecords() {
        game.records(records -> {
            won.set(Words.number(records.all().won()));
            lost.set(Words.number(records.all().lost()));
        });
    }

    private void follow(Event<Mastermind, Code> event) {
        if (event instanceof Event.Started || event instanceof Event.Moved) {
            dropHint();
            markHelp();
            if (event instanceof Event.Started || over.get()) {
                readRecords();
            }
        }
        assisted.set(event.game().assisted());
    }

    /** Marked rows are help, to each game that is played with them. */
    private void markHelp() {
        if (checksRows.getValue() && !game.session().position().isOver()) {
            game.session().send(new Command.TakeHelp<>());
        }
    }

    private void refresh() {
        Mastermind now = game.session().position();
        Draft draft = entry.row().draft();
        over.set(now.isOver());
        hinted.set(hint.isAsked());
        ruledOut.set(hint.ruledOut(draft.chosen()));
        OptionalInt contradicted =
                checksRows.getValue() && !hint.isInRow() ? entry.contradictedRow() : OptionalInt.empty();
        BoardState state = BoardState.of(now)
                .withClashes(contradicted.isPresent() ? List.of(contradicted.getAsInt(), now.moves()) : List.of());
        board.set(now.isOver() ? state : state.withDraft(draft));
        message.set(messageFor(now, contradicted));
    }

    private Message messageFor(Mastermind now, OptionalInt contradicted) {
        if (now.isOver()) {
            return Message.of(
                    now.isWon() ? Message.Tone.GOOD : Message.Tone.BAD,
                    MastermindPhrases.verdict(now),
                    MastermindPhrases.result(now));
        }
        return entry.row()
                .refusal()
                .map(Message::refusal)
                .or(() -> contradicted.stream()
                        .mapToObj(row -> contradiction(now, row))
                        .findFirst())
                .or(hint::message)
                .orElseGet(() -> Message.of(Message.Tone.QUIET, advice(now)));
    }

    private Message contradiction(Mastermind now, int row) {
        Feedback would = Feedback.of(
                entry.row().draft().code().orElseThrow(), now.clues().get(row).guess());
        return Message.of(
                Message.Tone.BAD,
                Phrase.of("mastermind.ruled-out", row + 1),
                Phrase.of("mastermind.would-have", MastermindPhrases.feedback(would)));
    }

    private static Phrase advice(Mastermind now) {
        return now.lastClue()
                .map(clue -> MastermindPhrases.meaning(clue.feedback()))
                .orElse(Phrase.of(
                        "mastermind.opening",
                        MastermindPhrases.goal(now.rules()),
                        now.rules().digits()));
    }
}
