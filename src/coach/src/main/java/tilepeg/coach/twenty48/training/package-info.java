/** Learns the network by self-play. */
package tilepeg.coach.twenty48.training;
