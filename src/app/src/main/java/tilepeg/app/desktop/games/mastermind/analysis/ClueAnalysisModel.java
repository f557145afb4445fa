package tilepeg.app.desktop.games.mastermind.analysis;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.games.mastermind.board.BoardState;
import tilepeg.app.desktop.games.mastermind.coach.FeedbackModel;
import tilepeg.app.desktop.games.mastermind.hints.StepsModel;
import tilepeg.app.desktop.games.mastermind.notes.NotesModel;
import tilepeg.app.desktop.screens.analysis.Analysis;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.desktop.work.Threads;
import tilepeg.app.games.mastermind.FeedbackKeys;
import tilepeg.app.games.mastermind.MastermindKeys;
import tilepeg.app.games.mastermind.MastermindTutor;
import tilepeg.app.games.mastermind.RowEditor;
import tilepeg.app.games.mastermind.analysis.ClueSheetText;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.games.mastermind.words.PastedWords;
import tilepeg.app.games.mastermind.words.StepPhrases;
import tilepeg.app.input.Key;
import tilepeg.app.text.Words;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Readings;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.ClueSheet;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Notes;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.mastermind.Symbols;
import tilepeg.engine.mastermind.text.FoundClues;

/** The analysis board of Mastermind: any rows with their feedback, and what follows from them. */
public final class ClueAnalysisModel extends Analysis {
    private static final int FEWEST_ROWS = 6;

    private record Before(ClueSheet sheet, Notes notes) {}

    private final MastermindTutor tutor;
    private final LatestTask worker;

    /** The sheet as it was before each change, the latest first. */
    private final Deque<Before> earlier = new ArrayDeque<>();

    private final ObjectProperty<Optional<Findings>> findings = new SimpleObjectProperty<>(Optional.empty());
    private final RowEditor row = new RowEditor(reason -> {}, this::refresh);
    private final FeedbackModel feedback = new FeedbackModel(this::setFeedback);
    private final Live<BoardState> board = new Live<>(BoardState.EMPTY);
    private final NotesModel notes = new NotesModel(this::rules, () -> this.jotted, this::jot);
    private final StepsModel steps;
    private final Live<Symbols> symbols = new Live<>(Symbols.USUAL);
    private ClueSheet sheet = new ClueSheet(Rules.CLASSIC, List.of());

    /** The row whose feedback is being set: an earlier one, or one past them for the new row. */
    private int chosen;

    private Feedback newFeedback = Feedback.NONE;
    private List<Integer> clash = List.of();
    private Notes jotted = Notes.NONE;

    /** The player's own choice, which one pasted riddle does not change for the next. */
    private Rules chosenRules = Rules.CLASSIC;

    private boolean justRead;

    public ClueAnalysisModel(MastermindTutor tutor, Threads threads) {
        this.tutor = tutor;
        worker = new LatestTask(threads);
        steps = new StepsModel(tutor, threads, () -> sheet, notes, this::refresh);
    }

    public FeedbackModel getFeedback() {
        return feedback;
    }

    public Live<BoardState> getBoard() {
        return board;
    }

    @Override
    public void load(String text) {
        replaceWith(ClueSheetText.read(text));
        jot(ClueSheetText.notesIn(text));
        chosenRules = sheet.clues().isEmpty() ? sheet.rules() : chosenRules;
    }

    @Override
    public String asText() {
        return sheet.symbols().of(sheet.clues());
    }

    @Override
    public Readings<Reading> read(String text) {
        return PastedWords.ofPlayer()
                .readLike(chosenRules, text)
                .map(FoundClues::sheet)
                .map(found -> new Reading(
                        described(found), found.clues().size() * (found.rules().pegs() + 2), () -> {
                            replaceWith(found);
                            justRead = true;
                            refresh();
                        }));
    }

    private static String described(ClueSheet sheet) {
        return sheet.clues().stream()
                .limit(FEWEST_ROWS)
                .map(clue ->
                        sheet.symbols().of(clue.guess()) + ": " + Words.of(MastermindPhrases.feedback(clue.feedback())))
                .collect(Collectors.joining("\n"));
    }

    ObservableValue<Symbols> symbols() {
        return symbols;
    }

    Rules rules() {
        return sheet.rules();
    }

    NotesModel notes() {
        return notes;
    }

    StepsModel steps() {
        return steps;
    }

    RowEditor row() {
        return row;
    }

    ObservableValue<Optional<Findings>> findings() {
        return findings;
    }

    void clear() {
        replaceWith(new ClueSheet(rules(), List.of(), sheet.symbols()));
    }

    void setUp(Rules rules) {
        chosenRules = rules;
        replaceWith(new ClueSheet(rules, List.of()));
    }

    void undo() {
        if (!earlier.isEmpty()) {
            Before before = earlier.pop();
            // Notes that were made since are kept.
            jotted = jotted.equals(Notes.NONE) || !before.sheet.rules().equals(rules()) ? before.notes : jotted;
            show(before.sheet);
        }
    }

    /** Adds the new row, or ends the correction of an earlier one. */
    void submit() {
        try {
            if (isAtNewRow()) {
                change(sheet.with(chosen, new Clue(row.code(), newFeedback)));
            }
            choose(sheet.clues().size());
        } catch (BadInputException cause) {
            row.refuse(cause);
        }
    }

    /** Takes out the chosen row, or else the last. */
    void removeRow() {
        change(sheet.without(Math.min(chosen, sheet.clues().size() - 1)));
    }

    void choose(int index) {
        chosen = Math.max(0, Math.min(sheet.clues().size(), index));
        refresh();
    }

    void useBestGuess() {
        findings.get().flatMap(Findings::advice).ifPresent(best -> {
            chosen = sheet.clues().size();
            row.fill(best.advice().guess());
        });
    }

    boolean press(Key typed) {
        justRead = false;
        if (!sheet.symbols().equals(Symbols.FROM_ZERO) || !MastermindKeys.PLACE.has(typed)) {
            return pressAsUsual(typed);
        }
        int colour = Symbols.FROM_ZERO.colourOf(typed.name().charAt(0));
        return colour <= rules().colours() && pressAsUsual(Key.typing(Code.digitOf(colour)));
    }

    private boolean pressAsUsual(Key key) {
        if (notes.press(key) || steps.press(key)) {
            return true;
        }
        Optional<Feedback> changed = FeedbackKeys.pressing(key, chosenFeedback(), rules().pegs());
        changed.ifPresent(this::setFeedback);
        int step = MastermindKeys.ROW_UP.has(key) ? -1 : MastermindKeys.ROW_DOWN.has(key) ? 1 : 0;
        if (step != 0) {
            choose(chosen + step);
        }
        return changed.isPresent() || step != 0 || isAtNewRow() && row.press(key);
    }

    @Override
    public void setAway(boolean away) {
        worker.cancel();
        steps.close();
        if (!away) {
            think();
        }
    }

    private boolean isAtNewRow() {
        return chosen == sheet.clues().size();
    }

    private Feedback chosenFeedback() {
        return isAtNewRow() ? newFeedback : sheet.clues().get(chosen).feedback();
    }

    private void setFeedback(Feedback given) {
        int index = chosen;
        if (isAtNewRow()) {
            newFeedback = given;
        } else {
            // The new row keeps what has been typed into it.
            ClueSheet corrected =
                    sheet.with(index, new Clue(sheet.clues().get(index).guess(), given));
            remember(corrected);
            take(corrected);
        }
        choose(index);
    }

    private void replaceWith(ClueSheet next) {
        if (!sheet.clues().isEmpty() && !next.equals(sheet)) {
            keeper.accept(ClueSheetText.write(sheet, jotted), sheet.clues().size());
        }
        remember(next);
        jotted = next.equals(sheet) ? jotted : Notes.NONE;
        show(next);
    }

    private void jot(Notes changed) {
        jotted = changed;
        written.set(ClueSheetText.write(sheet, jotted));
        refresh();
    }

    private void change(ClueSheet next) {
        remember(next);
        show(next);
    }

    private void remember(ClueSheet next) {
        if (!next.equals(sheet)) {
            earlier.push(new Before(sheet, jotted));
        }
    }

    private void show(ClueSheet next) {
        chosen = next.clues().size();
        newFeedback = Feedback.NONE;
        row.reset(next.rules());
        take(next);
    }

    private void take(ClueSheet next) {
        sheet = next;
        forgetFindings();
        justRead = false;
        symbols.set(next.symbols());
        written.set(ClueSheetText.write(sheet, jotted));
        steps.clear();
        think();
    }

    private void forgetFindings() {
        clash = List.of();
        findings.set(Optional.empty());
    }

    private void think() {
        ClueSheet asked = sheet;
        forgetFindings();
        refresh();
        worker.run(() -> tutor.coach(asked.rules()).clash(asked.clues()), rows -> {
            clash = rows;
            refresh();
            if (rows.isEmpty()) {
                findOut(tutor.coach(asked.rules()), asked.clues());
            }
        });
    }

    private void findOut(MastermindCoach coach, List<Clue> clues) {
        worker.run(() -> new Findings(coach.outlook(clues), Optional.empty(), List.of()), found -> {
            findings.set(Optional.of(found));
            refresh();
            worker.run(
                    () -> new Findings(
                            found.outlook(),
                            Optional.of(coach.explain(
                                    clues, coach.advise(clues, MastermindCoach.Effort.BRIEF, share -> {}))),
                            found.outlook().remaining() == 1
                                    ? coach.prover(clues).chain(Notes.NONE)
                                    : List.of()),
                    all -> findings.set(Optional.of(all)));
        });
    }

    private void refresh() {

        Optional<Code> secret = findings.get()
                .map(Findings::outlook)
                .filter(open -> open.remaining() == 1)
                .map(open -> open.few().get(0));
        feedback.show(chosenFeedback(), rules().pegs());
        BoardState rows = BoardState.of(sheet, FEWEST_ROWS, secret)
                .withClashes(clash)
                .withNotes(jotted)
                .withSpotlight(steps.spotlight());
        board.set(isAtNewRow() ? rows.withDraft(row.draft()) : rows.withChosenRow(chosen));
        message.set(row.refusal().map(sheet.symbols()::in).map(Message::refusal).orElseGet(this::prompt));
    }

    private Phrase whatWasRead() {
        String colours = sheet.symbols().characters().substring(0, rules().colours());
        boolean areDigits = colours.matches("\\d+");
        Object range = areDigits
                ? Phrase.of("code.range", (char) colours.chars().min().orElseThrow(), (char)
                        colours.chars().max().orElseThrow())
                : String.join(" ", colours.split(""));
        Phrase read = Phrase.of("mastermind.analysis.read", sheet.clues().size(), rules().pegs(), range);
        Phrase whole = rules().repeats() ? read : read.then(Phrase.of("mastermind.analysis.no-repeats"));
        return areDigits ? whole : whole.then(Phrase.of("mastermind.analysis.letter-keys", rules().digits()));
    }

    private Message prompt() {
        if (!clash.isEmpty()) {
            return Message.of(
                    Message.Tone.BAD,
                    Phrase.of("mastermind.analysis.clash", clash.size(), StepPhrases.numbered(clash)));
        }
        if (justRead) {
            return Message.of(Message.Tone.INFO, whatWasRead());
        }
        return Message.of(
                Message.Tone.QUIET,
                Phrase.of(
                        isAtNewRow() ? "mastermind.analysis.add" : "mastermind.analysis.correct",
                        Phrase.of("action.add-row"),
                        chosen + 1));
    }
}
