/** The 2048 board and its tiles. */
package tilepeg.app.desktop.games.twenty48.board;
