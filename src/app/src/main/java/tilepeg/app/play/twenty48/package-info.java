/** A game of 2048 in progress, with its keys and console lines. Uses no other game. */
@NullMarked
package tilepeg.app.play.twenty48;

import org.jspecify.annotations.NullMarked;
