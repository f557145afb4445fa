package tilepeg.app.games.mastermind;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tilepeg.app.input.Key;
import tilepeg.app.session.Command;
import tilepeg.app.session.Event;
import tilepeg.app.session.Game;
import tilepeg.app.session.Keymap;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Ruleset;
import tilepeg.app.session.Session;
import tilepeg.coach.mastermind.Thought;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.CodeMaking;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Rules;

/**
 * Takes turns between the player and the coach in a session of {@link CodeMaking}.
 */
public final class CodeMaker {
    /** It starts again without a question, since nothing of it is kept. */
    private static final Ruleset<CodeMaking, CodeMaking.Step> RULESET = new Ruleset<>() {
        @Override
        public CodeMaking startLike(CodeMaking position, long seed) {
            return CodeMaking.start(position.rules());
        }

        @Override
        public boolean allowsUndo() {
            return false;
        }

        @Override
        public boolean asksBeforeRestart(CodeMaking position) {
            return false;
        }
    };

    /** What is being waited for. */
    public enum Phase {
        /** The player is setting a secret, or choosing to keep it in mind. */
        CHOOSING,
        /** The coach is to guess. */
        THINKING,
        /** The player is to give or correct a feedback. */
        ANSWERING,
        /** The feedback cannot be true, and the player is to set the secret. */
        REVEALING,
        /** The rows that the secret shows to be wrong are marked, and wait to be put right. */
        MENDING,
        BROKEN,
        /** The guesses ran out. */
        HELD
    }

    private final Session<CodeMaking, CodeMaking.Step> session;
    private final Keymap<CodeMaking, CodeMaking.Step> keymap;
    private final Runnable changed;
    private final RowEditor row;
    private Phase phase = Phase.CHOOSING;
    private List<Integer> clash = List.of();

    /** The row whose feedback is being set: an earlier one, or one past them for the new guess. */
    private int chosenRow;

    private Feedback newAnswer = Feedback.NONE;
    private List<Clue> mended = List.of();

    public CodeMaker(Rules rules, Runnable changed) {
        this.changed = changed;
        session = Session.of(RULESET, Game.begin(CodeMaking.start(rules), new Purpose.Sandbox()));
        keymap = new Keymap<>(session).withEditor(this::edit);
        row = new RowEditor(reason -> session.send(new Command.Refuse<>(reason)), changed);
        row.reset(rules);
        session.listen(event -> {
            if (event instanceof Event.Started) {
                await(Phase.CHOOSING);
            }
        });
    }

    public Session<CodeMaking, CodeMaking.Step> session() {
        return session;
    }

    public Keymap<CodeMaking, CodeMaking.Step> keymap() {
        return keymap;
    }

    public CodeMaking position() {
        return session.position();
    }

    public Phase phase() {
        return phase;
    }

    public RowEditor row() {
        return row;
    }

    /** The rows whose feedback cannot all be true or, once the secret is known, is wrong. */
    public List<Integer> clash() {
        return clash;
    }

    /** The feedback that the secret gives a row, while the wrong ones are marked. */
    public Feedback rightAnswer(int index) {
        return mended.get(index).feedback();
    }

    /** The secret that the player has given away, while the wrong rows are marked. */
    public Optional<Code> revealed() {
        return row.draft().code().filter(code -> phase == Phase.MENDING);
    }

    public int chosenRow() {
        return chosenRow;
    }

    /** Whether the player is filling or answering the new row, and not correcting an earlier one. */
    public boolean isAtNewRow() {
        return isSettingSecret() || phase == Phase.ANSWERING && chosenRow == clues().size();
    }

    public boolean isSettingSecret() {
        return phase == Phase.CHOOSING || phase == Phase.REVEALING;
    }

    /** The feedback of the chosen row. */
    public Feedback answer() {
        return chosenRow < clues().size() ? clues().get(chosenRow).feedback() : newAnswer;
    }

    public void restart(Rules rules) {
        session.send(new Command.Restart<>(Optional.of(seed -> CodeMaking.start(rules))));
    }

    /** Sets the feedback of the chosen row. */
    public void setAnswer(Feedback feedback) {
        if (phase == Phase.ANSWERING) {
            if (isAtNewRow()) {
                newAnswer = feedback;
            } else {
                setRow(chosenRow, clues().get(chosenRow).guess(), feedback);
            }
        }
        changed.run();
    }

    /** Goes to an earlier row to correct its feedback. With a known secret there is nothing to correct. */
    public void choose(int index) {
        if (position().secret().isEmpty() && index >= 0 && index < clues().size() && index != chosenRow) {
            chosenRow = index;
            phase = Phase.ANSWERING;
            clash = List.of();
            changed.run();
        }
    }

    /** Takes the secret, or a feedback. An empty row at the start means that the player keeps the secret in mind. */
    public void submit() {
        try {
            if (phase == Phase.CHOOSING) {
                Optional<Code> secret = row.draft().order().isEmpty() ? Optional.empty() : Optional.of(row.code());
                session.send(new Command.Play<>(new CodeMaking.Choose(secret)));
                await(Phase.THINKING);
            } else if (phase == Phase.REVEALING) {
                compareWith(row.code());
            } else if (phase == Phase.MENDING) {
                clash.forEach(index -> setRow(index, mended.get(index).guess(), rightAnswer(index)));
                await(Phase.THINKING);
            } else if (phase == Phase.ANSWERING) {
                if (isAtNewRow()) {
                    setRow(chosenRow, row.code(), newAnswer);
                }
                await(Phase.THINKING);
            }
        } catch (BadInputException cause) {
            row.refuse(cause);
        }
    }

    /** Ends the thinking. */
    public void hear(Thought thought) {
        clash = thought.clash();
        Optional<Code> secret = position().secret();
        if (!clash.isEmpty()) {
            phase = Phase.REVEALING;
        } else if (thought.advice().isEmpty()) {
            phase = position().isWon() ? Phase.BROKEN : Phase.HELD;
        } else if (secret.isPresent()) {
            Code guess = thought.advice().get().guess();
            setRow(chosenRow, guess, Feedback.of(secret.get(), guess));
            chosenRow = clues().size();
        } else {
            phase = Phase.ANSWERING;
            row.fill(thought.advice().get().guess());
        }
        changed.run();
    }

    private boolean edit(Key key) {
        Optional<Feedback> answered =
                FeedbackKeys.pressing(key, answer(), position().rules().pegs());
        if (answered.isPresent()) {
            setAnswer(answered.get());
        } else if (phase == Phase.ANSWERING && MastermindKeys.TAKE_OUT.has(key)) {
            setAnswer(answer().withoutLast());
        } else if (MastermindKeys.ROW_UP.has(key)) {
            choose(chosenRow - 1);
        } else if (MastermindKeys.ROW_DOWN.has(key)) {
            choose(chosenRow + 1);
        } else {
            return isSettingSecret() && row.press(key);
        }
        return true;
    }

    /** No code fits the rows, so one at least is wrong for this one. */
    private void compareWith(Code secret) {
        mended = clues().stream()
                .map(clue -> new Clue(clue.guess(), Feedback.of(secret, clue.guess())))
                .toList();
        clash = IntStream.range(0, mended.size())
                .filter(index -> !mended.get(index).equals(clues().get(index)))
                .boxed()
                .toList();
        phase = Phase.MENDING;
        changed.run();
    }

    private List<Clue> clues() {
        return position().clues();
    }

    private void setRow(int index, Code guess, Feedback feedback) {
        session.send(new Command.Play<>(new CodeMaking.SetRow(index, new Clue(guess, feedback))));
    }

    private void await(Phase next) {
        phase = next;
        chosenRow = clues().size();
        newAnswer = Feedback.NONE;
        clash = List.of();
        row.reset(position().rules());
        changed.run();
    }
}
