/** Expectimax, and the exact chance of surviving. */
@NullMarked
package tilepeg.coach.twenty48.search;

import org.jspecify.annotations.NullMarked;
