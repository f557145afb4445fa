/** What follows from some clues. */
@NullMarked
package tilepeg.coach.mastermind.deduction;

import org.jspecify.annotations.NullMarked;
