package tilepeg.app.play.mastermind;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tilepeg.coach.mastermind.Advice;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Rules;

/**
 * The game turned round: the player has the code, and the coach breaks it. The player may change a guess before
 * answering it, so this also follows a game on a real board. Nothing here is stored.
 */
public final class CodeMaker {
    /** What is being waited for. */
    public enum Phase {
        /** The player is setting a secret, or choosing to keep it in mind. */
        CHOOSING,
        /** The coach is to guess. */
        THINKING,
        /** The player is to give or correct a feedback. */
        ANSWERING,
        BROKEN,
        /** The guesses ran out. */
        HELD
    }

    private static final Feedback NOTHING = new Feedback(0, 0);

    private final Rules rules;
    private final Runnable changed;
    private final RowEditor row;
    private final List<Clue> clues = new ArrayList<>();
    private Phase phase = Phase.CHOOSING;
    private Optional<Code> secret = Optional.empty();
    private List<Integer> clash = List.of();

    /** The row whose feedback is being set: an earlier one, or one past them for the new guess. */
    private int chosenRow;

    private Feedback answer = NOTHING;

    public CodeMaker(Rules rules, Runnable changed) {
        this.rules = rules;
        this.changed = changed;
        row = new RowEditor(line -> {}, changed);
        row.reset(rules);
    }

    public Rules rules() {
        return rules;
    }

    public Phase phase() {
        return phase;
    }

    public RowEditor row() {
        return row;
    }

    public List<Clue> clues() {
        return List.copyOf(clues);
    }

    public Optional<Code> secret() {
        return secret;
    }

    /** The rows whose feedback cannot all be true. */
    public List<Integer> clash() {
        return clash;
    }

    public int chosenRow() {
        return chosenRow;
    }

    /** Whether the player is filling or answering the new row, and not correcting an earlier one. */
    public boolean isAtNewRow() {
        return phase == Phase.CHOOSING || phase == Phase.ANSWERING && chosenRow == clues.size();
    }

    /** The feedback of the chosen row. */
    public Feedback answer() {
        return chosenRow < clues.size() ? clues.get(chosenRow).feedback() : answer;
    }

    /** Sets the feedback of the chosen row. If it has more pegs than there are holes, the white ones give way. */
    public void setAnswer(int black, int white) {
        if (phase == Phase.ANSWERING) {
            Feedback feedback = new Feedback(black, Math.min(white, rules.pegs() - black));
            if (chosenRow < clues.size()) {
                clues.set(chosenRow, new Clue(clues.get(chosenRow).guess(), feedback));
            } else {
                answer = feedback;
            }
        }
        changed.run();
    }

    /** Goes to an earlier row to correct its feedback. With a known secret there is nothing to correct. */
    public void choose(int index) {
        if (secret.isEmpty() && index >= 0 && index < clues.size() && index != chosenRow) {
            chosenRow = index;
            phase = Phase.ANSWERING;
            changed.run();
        }
    }

    /** Takes the secret, or a feedback. An empty row at the start means that the player keeps the secret in mind. */
    public void submit() {
        try {
            if (phase == Phase.CHOOSING) {
                secret = row.draft().order().isEmpty() ? Optional.empty() : Optional.of(row.code());
                think();
            } else if (phase == Phase.ANSWERING) {
                if (isAtNewRow()) {
                    clues.add(new Clue(row.code(), answer));
                }
                think();
            }
        } catch (BadInputException cause) {
            row.refuse(cause);
        }
    }

    /** What the coach makes of some clues: the rows that clash, or else its guess unless the game is over. */
    public record Thought(List<Integer> clash, Optional<Advice> advice) {
        /** Slow, and safe on any thread. */
        public static Thought of(MastermindCoach coach, List<Clue> clues) {
            List<Integer> clash = coach.clash(clues);
            boolean goesOn = clash.isEmpty()
                    && clues.size() < coach.rules().guesses()
                    && clues.stream().noneMatch(Clue::isMatch);
            return new Thought(clash, goesOn ? Optional.of(coach.adviseToWin(clues)) : Optional.empty());
        }
    }

    /** Ends the thinking. */
    public void hear(Thought thought) {
        clash = thought.clash();
        if (!clash.isEmpty()) {
            chosenRow = clash.get(clash.size() - 1);
            phase = Phase.ANSWERING;
        } else if (thought.advice().isEmpty()) {
            phase = clues.stream().anyMatch(Clue::isMatch) ? Phase.BROKEN : Phase.HELD;
        } else if (secret.isPresent()) {
            Code guess = thought.advice().get().guess();
            clues.add(new Clue(guess, Feedback.of(secret.get(), guess)));
            chosenRow = clues.size();
        } else {
            phase = Phase.ANSWERING;
            row.fill(thought.advice().get().guess());
        }
        changed.run();
    }

    private void think() {
        phase = Phase.THINKING;
        chosenRow = clues.size();
        answer = NOTHING;
        clash = List.of();
        row.reset(rules);
        changed.run();
    }
}
