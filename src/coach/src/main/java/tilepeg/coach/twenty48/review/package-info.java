/** Grades the moves of a game of 2048, and finds its moments, its crisis and its luck. */
package tilepeg.coach.twenty48.review;
