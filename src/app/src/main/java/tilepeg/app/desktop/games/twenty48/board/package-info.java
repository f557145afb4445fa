/** The 2048 board and its tiles. */
@NullMarked
package tilepeg.app.desktop.games.twenty48.board;

import org.jspecify.annotations.NullMarked;
