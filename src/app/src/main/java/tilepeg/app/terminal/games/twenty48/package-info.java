/** 2048 as text. */
@NullMarked
package tilepeg.app.terminal.games.twenty48;

import org.jspecify.annotations.NullMarked;
