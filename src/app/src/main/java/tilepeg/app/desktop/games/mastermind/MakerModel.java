package tilepeg.app.desktop.games.mastermind;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.games.mastermind.board.BoardState;
import tilepeg.app.desktop.games.mastermind.board.Spotlight;
import tilepeg.app.desktop.games.mastermind.coach.FeedbackModel;
import tilepeg.app.desktop.motion.Pace;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.desktop.work.Threads;
import tilepeg.app.games.mastermind.CodeMaker;
import tilepeg.app.games.mastermind.MastermindKeys;
import tilepeg.app.games.mastermind.MastermindTutor;
import tilepeg.app.games.mastermind.words.MastermindPhrases;
import tilepeg.app.games.mastermind.words.StepPhrases;
import tilepeg.app.text.Words;
import tilepeg.coach.mastermind.Thought;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.CodeMaking;
import tilepeg.engine.mastermind.Draft;
import tilepeg.engine.mastermind.Notes;
import tilepeg.engine.mastermind.Rules;

/** What the Make a code screen shows. It has the coach think whenever it is the coach's turn. */
public final class MakerModel {
    /** With a known secret the coach could finish at once, which nobody could follow. */
    private static final long PAUSE_MILLIS = 700;

    private final MastermindTutor tutor;
    private final ObservableValue<Pace> pace;
    private final LatestTask worker;
    private final CodeMaker maker;
    private final ObjectProperty<CodeMaker.Phase> phase = new SimpleObjectProperty<>(CodeMaker.Phase.CHOOSING);
    private final FeedbackModel feedback;
    private final Live<BoardState> board = new Live<>(BoardState.EMPTY);
    private final Live<Message> message = new Live<>(Message.NONE);
    private final Live<String> remaining = new Live<>("");
    private final Live<Boolean> answering = Live.following(phase.isEqualTo(CodeMaker.Phase.ANSWERING));

    MakerModel(MastermindTutor tutor, Threads threads, ObservableValue<Pace> pace, Rules rules) {
        this.tutor = tutor;
        this.pace = pace;
        worker = new LatestTask(threads);
        maker = new CodeMaker(rules, this::refresh);
        feedback = new FeedbackModel(maker::setAnswer);
        refresh();
    }

    public FeedbackModel getFeedback() {
        return feedback;
    }

    public Live<BoardState> getBoard() {
        return board;
    }

    public Live<Message> getMessage() {
        return message;
    }

    public Live<String> getRemaining() {
        return remaining;
    }

    public Live<Boolean> getAnswering() {
        return answering;
    }

    CodeMaker maker() {
        return maker;
    }

    ObservableValue<Boolean> canSubmit() {
        return phase.map(
                now -> now != CodeMaker.Phase.THINKING && now != CodeMaker.Phase.BROKEN && now != CodeMaker.Phase.HELD);
    }

    void stop() {
        worker.cancel();
    }

    void refresh() {
        stop();
        CodeMaking now = maker.position();
        phase.set(maker.phase());
        feedback.show(maker.answer(), now.rules().pegs());
        board.set(boardOf(now));
        message.set(maker.row().refusal().map(Message::refusal).orElseGet(this::prompt));
        if (maker.phase() == CodeMaker.Phase.CHOOSING) {
            remaining.set(Words.of("maker.all-codes"));
        } else if (maker.phase() == CodeMaker.Phase.THINKING) {
            worker.pause(now.secret().isPresent() ? pace.getValue().scaled(PAUSE_MILLIS) : 0, () -> think(now));
        }
    }

    private BoardState boardOf(CodeMaking now) {
        Optional<Draft> draft = maker.isAtNewRow() ? Optional.of(maker.row().draft()) : Optional.empty();
        int chosen = maker.chosenRow() < now.clues().size() ? maker.chosenRow() : BoardState.NO_ROW;
        Optional<Code> secret = now.secret()
                .or(maker::revealed)
                .or(() -> now.clues().stream()
                        .filter(clue -> clue.isMatch() && maker.phase() == CodeMaker.Phase.BROKEN)
                        .map(Clue::guess)
                        .findFirst());
        return new BoardState(
                now.rules(), now.clues(), secret, draft, chosen, maker.clash(), Spotlight.NONE, Notes.NONE);
    }

    private void think(CodeMaking position) {
        worker.run(() -> Thought.of(tutor.coach(position.rules()), position.clues(), position.isOver()), thought -> {
            thought.advice().ifPresent(advice -> remaining.set(Words.number(advice.remaining())));
            if (!thought.clash().isEmpty()) {
                remaining.set(Words.number(0));
            }
            maker.hear(thought);
        });
    }

    private Message prompt() {
        return switch (maker.phase()) {
            case CHOOSING ->
                Message.of(
                        Message.Tone.INFO,
                        Phrase.of("maker.choose"),
                        Phrase.of("maker.choose.how", MastermindKeys.SUBMIT.label()));
            case THINKING -> Message.of(Message.Tone.QUIET, Phrase.of("coach.thinking"));
            case ANSWERING -> question();
            case REVEALING -> clash();
            case MENDING -> wrongRow();
            case BROKEN ->
                Message.of(
                        Message.Tone.GOOD,
                        Phrase.of("maker.broken"),
                        Phrase.of("maker.broken.how", maker.position().clues().size()));
            case HELD -> Message.of(Message.Tone.GOOD, Phrase.of("maker.held"), Phrase.of("maker.held.why"));
        };
    }

    private Message clash() {
        return Message.of(
                Message.Tone.BAD,
                Phrase.of("maker.clash", maker.clash().size(), StepPhrases.numbered(maker.clash())),
                Phrase.of("maker.clash.how", MastermindKeys.SUBMIT.label()));
    }

    private Message wrongRow() {
        int row = maker.clash().get(0);
        return Message.of(
                Message.Tone.BAD,
                Phrase.of("maker.wrong", row + 1),
                Phrase.of(
                        "maker.wrong.how",
                        MastermindPhrases.feedback(maker.rightAnswer(row)),
                        MastermindKeys.SUBMIT.label(),
                        maker.clash().size()));
    }

    private Message question() {
        Phrase submit = MastermindKeys.SUBMIT.label();
        return maker.isAtNewRow()
                ? Message.of(Message.Tone.INFO, Phrase.of("maker.answer"), Phrase.of("maker.answer.how", submit))
                : Message.of(
                        Message.Tone.INFO,
                        Phrase.of("maker.correct", maker.chosenRow() + 1),
                        Phrase.of("maker.correct.how", submit));
    }
}
