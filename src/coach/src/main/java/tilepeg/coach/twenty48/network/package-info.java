/** The trained network, the bitboard that it reads, and its file. */
package tilepeg.coach.twenty48.network;
