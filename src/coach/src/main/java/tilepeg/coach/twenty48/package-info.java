/** The 2048 coach: a trained network, expectimax search, and the review. Uses no other game. */
package tilepeg.coach.twenty48;
