/** The Mastermind screen: a view model, and the board, palette and pegs bound to it. Uses the shell and no other game. */
@NullMarked
package tilepeg.app.desktop.mastermind;

import org.jspecify.annotations.NullMarked;
