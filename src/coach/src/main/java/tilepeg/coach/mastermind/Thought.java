package tilepeg.coach.mastermind;

import java.util.List;
import java.util.Optional;
import tilepeg.coach.mastermind.solver.Advice;
import tilepeg.engine.mastermind.Clue;

/** What the coach makes of the rows for a code that the player has made: the rows that clash, or else its guess unless the game is over. */
public record Thought(List<Integer> clash, Optional<Advice> advice) {
    /** Slow, and safe on any thread. */
    public static Thought of(MastermindCoach coach, List<Clue> clues, boolean isOver) {
        List<Integer> clash = coach.clash(clues);
        boolean goesOn = clash.isEmpty() && !isOver;
        return new Thought(clash, goesOn ? Optional.of(coach.adviseToWin(clues)) : Optional.empty());
    }
}
