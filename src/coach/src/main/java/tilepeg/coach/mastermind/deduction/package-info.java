/** What follows from some clues. */
package tilepeg.coach.mastermind.deduction;
