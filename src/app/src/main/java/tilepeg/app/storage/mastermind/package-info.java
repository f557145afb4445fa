/** How a game of Mastermind is written down. Uses no other game. */
@NullMarked
package tilepeg.app.storage.mastermind;

import org.jspecify.annotations.NullMarked;
