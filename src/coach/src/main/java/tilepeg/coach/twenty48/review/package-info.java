/** Grades the moves of a game of 2048, with a reason for each. */
@NullMarked
package tilepeg.coach.twenty48.review;

import org.jspecify.annotations.NullMarked;
