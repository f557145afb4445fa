/** Grades the guesses of a game of Mastermind, with a reason for each. */
@NullMarked
package tilepeg.coach.mastermind.review;

import org.jspecify.annotations.NullMarked;
