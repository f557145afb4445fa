/** Chains of small steps from some clues, as a person with notes takes them. */
package tilepeg.coach.mastermind.proof;
