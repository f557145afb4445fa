/** Expectimax, and the exact chance of surviving. */
package tilepeg.coach.twenty48.search;
