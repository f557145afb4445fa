package tilepeg.app.desktop.games.mastermind.board;

import java.util.List;
import tilepeg.coach.mastermind.proof.Claim;
import tilepeg.coach.mastermind.proof.Step;

/**
 * What the coach is speaking of.
 *
 * @param rows counted from 0
 * @param proposed the facts that it has told, and that are not in the notes yet
 * @param newest those of the step in hand
 * @param doubted the notes that it finds fault with
 */
public record Spotlight(
        List<Integer> rows, List<Step.Cell> pegs, List<Claim> proposed, List<Claim> newest, List<Claim> doubted) {
    public static final Spotlight NONE = on(List.of());

    public static Spotlight on(List<Integer> rows) {
        return new Spotlight(rows, List.of(), List.of(), List.of(), List.of());
    }

    public static Spotlight on(Step step) {
        return new Spotlight(step.rows(), step.lit(), List.of(), step.facts(), List.of());
    }

    public Spotlight withNotes(List<Claim> unnoted, List<Claim> faulty) {
        return new Spotlight(rows, pegs, unnoted, newest, faulty);
    }
}
