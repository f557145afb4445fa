/** The Mastermind coach: an exact solver, an estimate for large setups, and the review. Uses no other game. */
package tilepeg.coach.mastermind;
