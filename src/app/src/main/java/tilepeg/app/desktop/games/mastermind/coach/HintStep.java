package tilepeg.app.desktop.games.mastermind.coach;

import java.util.Optional;
import tilepeg.coach.mastermind.deduction.Outlook;

/**
 * One step of a hint as its card shows it.
 *
 * @param note which step it is, or that it marked the game as assisted
 * @param outlook what is still possible, in the step that tells that
 */
public record HintStep(String title, String text, String note, Optional<Outlook> outlook) {}
