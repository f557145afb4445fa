/** Grades the guesses of a game of Mastermind, with a reason for each. */
package tilepeg.coach.mastermind.review;
