/** The 2048 coach: a trained network, expectimax search, and the review. Uses no other game. */
@NullMarked
package tilepeg.coach.twenty48;

import org.jspecify.annotations.NullMarked;
