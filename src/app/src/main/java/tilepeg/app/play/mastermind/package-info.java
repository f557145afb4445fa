/** A game of Mastermind in progress, with its half-entered row, keys and console lines. Uses no other game. */
@NullMarked
package tilepeg.app.play.mastermind;

import org.jspecify.annotations.NullMarked;
