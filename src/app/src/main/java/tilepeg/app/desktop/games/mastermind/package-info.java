/** Mastermind in the window. */
@NullMarked
package tilepeg.app.desktop.games.mastermind;

import org.jspecify.annotations.NullMarked;
