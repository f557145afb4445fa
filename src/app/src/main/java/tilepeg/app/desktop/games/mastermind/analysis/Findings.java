package tilepeg.app.desktop.games.mastermind.analysis;

import java.util.Optional;
import tilepeg.coach.mastermind.GuessAdvice;
import tilepeg.coach.mastermind.deduction.Outlook;

/**
 * What the coach makes of some rows that agree.
 *
 * @param advice the best guess, once it has been found
 */
public record Findings(Outlook outlook, Optional<GuessAdvice> advice) {}
