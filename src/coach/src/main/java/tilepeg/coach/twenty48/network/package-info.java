/** The trained network, the bitboard that it reads, and its file. */
@NullMarked
package tilepeg.coach.twenty48.network;

import org.jspecify.annotations.NullMarked;
