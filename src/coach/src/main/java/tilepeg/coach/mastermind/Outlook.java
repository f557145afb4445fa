package tilepeg.coach.mastermind;

import java.util.List;

/**
 * What the clues leave open.
 *
 * @param remaining how many codes fit them all
 * @param colours for each hole, the colours that those codes have there, in ascending order
 */
public record Outlook(int remaining, List<List<Integer>> colours) {}
