package tilepeg.app.desktop.mastermind;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.shell.Background;
import tilepeg.app.desktop.shell.Message;
import tilepeg.app.desktop.shell.Motion;
import tilepeg.app.desktop.shell.Tween;
import tilepeg.app.play.Words;
import tilepeg.app.play.mastermind.CodeMaker;
import tilepeg.app.play.mastermind.Draft;
import tilepeg.app.play.mastermind.MastermindMentor;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Rules;

/** What the Make a code screen shows. It has the coach think whenever it is the coach's turn. */
final class MakerModel {
    /** With a known secret the coach could finish at once, which nobody could follow. */
    private static final double PAUSE_MILLIS = 700;

    private final MastermindMentor mentor;
    private final Motion motion;
    private final Background worker = new Background();
    private final ReadOnlyObjectWrapper<BoardState> board = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Message> message = new ReadOnlyObjectWrapper<>(Message.NONE);
    private final ReadOnlyObjectWrapper<Feedback> answer = new ReadOnlyObjectWrapper<>(new Feedback(0, 0));
    private final ReadOnlyObjectWrapper<CodeMaker.Phase> phase = new ReadOnlyObjectWrapper<>(CodeMaker.Phase.CHOOSING);
    private final ReadOnlyStringWrapper remaining = new ReadOnlyStringWrapper("");
    private final Tween pause = new Tween(PAUSE_MILLIS, this::thinkAfterPause);
    private CodeMaker maker;

    MakerModel(MastermindMentor mentor, Motion motion, Rules rules) {
        this.mentor = mentor;
        this.motion = motion;
        restart(rules);
    }

    CodeMaker maker() {
        return maker;
    }

    ObservableValue<BoardState> board() {
        return board.getReadOnlyProperty();
    }

    ObservableValue<Message> message() {
        return message.getReadOnlyProperty();
    }

    ObservableValue<Feedback> answer() {
        return answer.getReadOnlyProperty();
    }

    ObservableValue<String> remaining() {
        return remaining.getReadOnlyProperty();
    }

    BooleanExpression isIn(CodeMaker.Phase wanted) {
        return phase.isEqualTo(wanted);
    }

    void restart(Rules rules) {
        maker = new CodeMaker(rules, this::refresh);
        remaining.set("All");
        refresh();
    }

    void stop() {
        pause.stop();
        worker.cancel();
    }

    void refresh() {
        stop();
        phase.set(maker.phase());
        Optional<Draft> draft = maker.isAtNewRow() ? Optional.of(maker.row().draft()) : Optional.empty();
        int chosen = maker.chosenRow() < maker.clues().size() ? maker.chosenRow() : BoardState.NO_ROW;
        Optional<Code> secret = maker.secret()
                .or(() -> maker.clues().stream()
                        .filter(clue -> clue.isMatch() && maker.phase() == CodeMaker.Phase.BROKEN)
                        .map(Clue::guess)
                        .findFirst());
        board.set(new BoardState(maker.rules(), maker.clues(), secret, draft, chosen, maker.clash()));
        answer.set(maker.answer());
        message.set(maker.row()
                .refusal()
                .map(cause -> new Message(Message.Tone.BAD, "", Words.sentence(cause)))
                .orElseGet(this::prompt));
        if (maker.phase() == CodeMaker.Phase.THINKING && maker.secret().isPresent()) {
            motion.play(pause);
        } else if (maker.phase() == CodeMaker.Phase.THINKING) {
            think();
        }
    }

    private void thinkAfterPause(double millis) {
        if (millis == PAUSE_MILLIS) {
            think();
        }
    }

    private void think() {
        Rules rules = maker.rules();
        List<Clue> clues = maker.clues();
        worker.run(() -> CodeMaker.Thought.of(mentor.coach(rules), clues), thought -> {
            remaining.set(
                    thought.clash().isEmpty()
                            ? thought.advice()
                                    .map(advice -> Words.grouped(advice.remaining()))
                                    .orElse(remaining.get())
                            : "0");
            maker.hear(thought);
        });
    }

    private Message prompt() {
        return switch (maker.phase()) {
            case CHOOSING ->
                new Message(
                        Message.Tone.INFO,
                        "Make a code for the coach",
                        "Set it in the row and press Enter, or leave the row empty and keep it in mind.");
            case THINKING -> new Message(Message.Tone.QUIET, "", "The coach is thinking.");
            case ANSWERING -> question();
            case BROKEN ->
                new Message(
                        Message.Tone.GOOD,
                        "The coach broke your code",
                        "It took " + Words.count(maker.clues().size(), "guess") + ".");
            case HELD -> new Message(Message.Tone.GOOD, "Your code held", "The coach ran out of guesses.");
        };
    }

    private Message question() {
        if (!maker.clash().isEmpty()) {
            String rows =
                    maker.clash().stream().map(row -> Integer.toString(row + 1)).collect(Collectors.joining(", "));
            return new Message(
                    Message.Tone.BAD,
                    (maker.clash().size() == 1 ? "No code fits row " : "No code fits rows ") + rows,
                    "Pick the wrong row with Up, Down or a click, correct it, and press Enter.");
        }
        return maker.isAtNewRow()
                ? new Message(
                        Message.Tone.INFO,
                        "What does this guess get?",
                        "On a real board, change the pegs first if you played another guess.")
                : new Message(
                        Message.Tone.INFO,
                        "Correcting row " + (maker.chosenRow() + 1),
                        "Set its feedback, and press Enter.");
    }
}
