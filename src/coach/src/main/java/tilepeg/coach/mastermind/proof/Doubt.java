package tilepeg.coach.mastermind.proof;

/**
 * A player's note that the rows do not prove.
 *
 * @param isWrong whether they prove it false
 */
public record Doubt(Claim note, boolean isWrong) {}
