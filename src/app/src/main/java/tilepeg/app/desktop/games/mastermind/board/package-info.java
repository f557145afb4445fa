/** The views that Mastermind's screens are made of: the board, its pegs, the palette and the notes. */
@NullMarked
package tilepeg.app.desktop.games.mastermind.board;

import org.jspecify.annotations.NullMarked;
