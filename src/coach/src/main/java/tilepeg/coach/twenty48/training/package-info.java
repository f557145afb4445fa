/** Learns the network by self-play. */
@NullMarked
package tilepeg.coach.twenty48.training;

import org.jspecify.annotations.NullMarked;
