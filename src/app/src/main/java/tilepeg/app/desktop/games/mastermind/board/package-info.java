/** The views that Mastermind's screens are made of: the board, its pegs, the palette and the notes. */
package tilepeg.app.desktop.games.mastermind.board;
