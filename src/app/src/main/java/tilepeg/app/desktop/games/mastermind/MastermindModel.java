package tilepeg.app.desktop.games.mastermind;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.games.Rewards;
import tilepeg.app.desktop.games.mastermind.board.BoardState;
import tilepeg.app.desktop.games.mastermind.coach.PegWords;
import tilepeg.app.desktop.games.mastermind.hints.GuessHintModel;
import tilepeg.app.desktop.games.mastermind.hints.StepsModel;
import tilepeg.app.desktop.games.mastermind.notes.NotesModel;
import tilepeg.app.desktop.sound.Sound;
import tilepeg.app.games.mastermind.GuessEntry;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.games.mastermind.MastermindTutor;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.session.Command;
import tilepeg.app.session.Event;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.ClueSheet;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Draft;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** What the Mastermind screen shows, as observable values that follow its session. */
public final class MastermindModel {
    private final GameModel<Mastermind, Code> game;
    private final GuessEntry entry;
    private final StepsModel steps;
    private final GuessHintModel guessHint;
    private final Property<Boolean> checksRows;

    private final BooleanProperty warned = new SimpleBooleanProperty();
    private Rewards rewards = Rewards.NONE;
    private boolean away;

    /** What stands in the place of the advice until the player goes on, such as the code of a game just given up. */
    private Optional<Message> tip = Optional.empty();

    private final NotesModel notes;

    private final Live<Boolean> over = new Live<>(false);
    private final Live<BoardState> board = new Live<>(BoardState.EMPTY);
    private final Live<Message> message = new Live<>(Message.NONE);
    private final Live<Message> result = new Live<>(Message.NONE);
    private final Live<String> won = new Live<>("");
    private final Live<String> lost = new Live<>("");
    private final Live<String> counts = new Live<>("");
    private final Live<String> setup = new Live<>("");

    private final Live<List<Integer>> ruledOut = Live.following(board.map(BoardState::ruledOut));

    /** While {@code checksRows} holds, a row that contradicts an earlier clue is marked. */
    MastermindModel(GameModel<Mastermind, Code> game, MastermindTutor tutor, Property<Boolean> checksRows) {
        this.game = game;
        this.checksRows = checksRows;
        entry = new GuessEntry(game.session(), this::rowChanged);
        notes = NotesModel.of(game.session());
        steps = new StepsModel(
                tutor,
                game.threads(),
                () -> new ClueSheet(
                        game.session().position().rules(),
                        game.session().position().clues()),
                notes,
                this::refresh);
        steps.onHelp(() -> game.session().send(new Command.TakeHelp<>()));
        guessHint = new GuessHintModel(game, tutor, entry.row(), steps);
        game.session().listen(this::follow);
        checksRows.subscribe(on -> {
            markHelp();
            refresh();
        });
    }

    StepsModel steps() {
        return steps;
    }

    NotesModel notes() {
        return notes;
    }

    public Live<Boolean> getOver() {
        return over;
    }

    public Live<BoardState> getBoard() {
        return board;
    }

    public Live<Message> getMessage() {
        return message;
    }

    public Live<Message> getResult() {
        return result;
    }

    public Live<String> getWon() {
        return won;
    }

    public Live<String> getLost() {
        return lost;
    }

    public Live<String> getCounts() {
        return counts;
    }

    public Live<String> getSetup() {
        return setup;
    }

    public Live<List<Integer>> getRuledOut() {
        return ruledOut;
    }

    GuessEntry entry() {
        return entry;
    }

    Property<Boolean> checksRows() {
        return checksRows;
    }

    void showWith(Rewards shown) {
        rewards = shown;
    }

    ObservableValue<Boolean> canHint() {
        return over.flatMap(ended -> steps.isOpen().map(open -> !ended && !open));
    }

    /** Whether the message is one that must be seen, even beside a hint. */
    ObservableValue<Boolean> warned() {
        return warned;
    }

    ObservableValue<Boolean> canHold() {
        return board.map(shown ->
                shown.draft().filter(draft -> draft.holeToHold().isPresent()).isPresent());
    }

    void hold() {
        entry.row().draft().holeToHold().ifPresent(entry.row()::hold);
    }

    void showTip(Phrase text) {
        tip = Optional.of(Message.of(Message.Tone.QUIET, text));
        refresh();
    }

    void askHint() {
        notes.open().set(false);
        entry.row().forgetRefusal();
        steps.ask();
    }

    void askForTheGuess() {
        notes.open().set(false);
        guessHint.ask();
    }

    /** Rows that are marked on another screen are no help to this game. */
    void setAway(boolean outOfView) {
        away = outOfView;
        if (away) {
            steps.close();
        } else {
            markHelp();
        }
    }

    private void dropHint() {
        guessHint.clear();
        steps.clear();
    }

    void readRecords() {
        game.records(records -> {
            won.set(Words.number(records.all().won()));
            lost.set(Words.number(records.all().lost()));
            // A challenge counts toward neither, and its result to beat needs the room.
            boolean isChallenge = game.session().game().purpose() instanceof Purpose.Challenge;
            counts.set(
                    isChallenge
                            ? ""
                            : Words.of(
                                    "mastermind.counts",
                                    records.all().won(),
                                    records.all().lost()));
        });
    }

    private void follow(Event<Mastermind, Code> event) {
        Mastermind now = event.game().position();
        if (event instanceof Event.Left && event.game().givenUp()) {
            tip = Optional.of(PegWords.message(
                    Message.Tone.INFO,
                    Phrase.of("mastermind.gave-up"),
                    Phrase.of("mastermind.gave-up.code", now.secret())));
        } else if (event instanceof Event.Annotated) {
            refresh();
        } else if (event instanceof Event.Started || event instanceof Event.Moved) {
            tip = tip.filter(kept -> now.moves() == 0 && kept.tone() == Message.Tone.INFO);
            dropHint();
            markHelp();
            if (event instanceof Event.Started || now.isOver()) {
                readRecords();
            }
        }
        if (event instanceof Event.Moved && now.isWon()) {
            rewards.celebrate();
        } else if (event instanceof Event.Moved) {
            rewards.play(Sound.FEEDBACK);
        }
    }

    /** Marked rows are help, to each game that is played with them. */
    private void markHelp() {
        if (!away && checksRows.getValue() && !game.session().position().isOver()) {
            game.session().send(new Command.TakeHelp<>());
        }
    }

    private void rowChanged() {
        List<Integer> before = board.get().draft().map(Draft::holes).orElse(List.of());
        List<Integer> now = entry.row().draft().holes();
        if (!now.equals(before)
                && Collections.frequency(now, Draft.EMPTY) <= Collections.frequency(before, Draft.EMPTY)) {
            rewards.play(Sound.PEG);
        }
        tip = Optional.empty();
        refresh();
    }

    private void refresh() {
        Mastermind now = game.session().position();
        Draft draft = entry.row().draft();

        setup.set(Words.of(game.definition().setupTitle(game.definition().setupName(now))));

        OptionalInt contradicted =
                checksRows.getValue() && !guessHint.isInRow() ? entry.contradictedRow() : OptionalInt.empty();
        BoardState state = BoardState.of(now)
                .withNotes(notes.get())
                .withSpotlight(steps.spotlight())
                .withChosenRow(
                        now.isOver() ? BoardState.NO_ROW : entry.repeatedRow().orElse(BoardState.NO_ROW))
                .withClashes(
                        contradicted.isPresent() && !now.isOver()
                                ? List.of(contradicted.getAsInt(), now.moves())
                                : List.of());
        board.set(now.isOver() ? state : state.withDraft(draft));
        Optional<Message> warning = warning(now, contradicted);
        message.set(warning.or(() -> tip).orElseGet(() -> Message.of(Message.Tone.QUIET, advice(now))));

        warned.set(warning.isPresent());
        result.set(now.isOver() ? resultOf(game.session().game()) : Message.NONE);
        over.set(now.isOver());
    }

    private static Message resultOf(Game<Mastermind, Code> game) {
        Mastermind end = game.position();
        Phrase result = MastermindPhrases.result(end);
        if (!end.isWon()) {
            return PegWords.message(
                    Message.Tone.INFO,
                    Phrase.of("mastermind.maker-wins"),
                    Phrase.of("sentence", MastermindPhrases.verdict(end)).then(result));
        }
        // The day's stars speak of par themselves.
        boolean hasPar = end.rules().equals(Rules.CLASSIC) && !(game.purpose() instanceof Purpose.Daily);
        return Message.of(
                Message.Tone.REWARD,
                MastermindPhrases.verdict(end),
                hasPar ? result.then(Phrase.of("mastermind.par-is", MastermindDefinition.PAR)) : result);
    }

    private Optional<Message> warning(Mastermind now, OptionalInt contradicted) {
        return entry.row()
                .refusal()
                .map(Message::refusal)
                .or(() -> entry.repeatedRow().stream()
                        .mapToObj(row -> Message.of(
                                Message.Tone.INFO,
                                Phrase.of("mastermind.repeated", row + 1),
                                Phrase.of("mastermind.repeated.why")))
                        .findFirst())
                .or(() -> contradicted.stream()
                        .mapToObj(row ->
                                PegWords.ruledOut(entry.row().draft().code().orElseThrow(), now.clues(), row))
                        .findFirst());
    }

    private Phrase advice(Mastermind now) {
        boolean unaided =
                game.session().game().purpose().counts() && game.session().helpWouldMark();
        return now.lastClue()
                .map(clue -> MastermindPhrases.meaning(clue.feedback()))
                .map(meaning -> unaided ? Phrase.of("mastermind.help-marks", meaning) : meaning)
                .orElse(Phrase.of("mastermind.opening", MastermindPhrases.goal(now.rules())));
    }
}
