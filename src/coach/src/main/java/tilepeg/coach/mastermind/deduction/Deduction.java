package tilepeg.coach.mastermind.deduction;

import java.util.List;
import tilepeg.coach.mastermind.proof.Claim;
import tilepeg.coach.mastermind.proof.Step;

/**
 * A fact about the secret.
 *
 * @param rows a smallest set of rows that proves it, counted from 0
 * @param steps those from these rows to it
 */
public record Deduction(Claim claim, List<Integer> rows, List<Step> steps) {}
