/** The Mastermind coach: an exact solver, an estimate for large setups, and the review. Uses no other game. */
@NullMarked
package tilepeg.coach.mastermind;

import org.jspecify.annotations.NullMarked;
