/** How a game of 2048 is written down. Uses no other game. */
@NullMarked
package tilepeg.app.storage.twenty48;

import org.jspecify.annotations.NullMarked;
