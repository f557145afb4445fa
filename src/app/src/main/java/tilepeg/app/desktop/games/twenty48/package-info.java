/** 2048 in the window. */
@NullMarked
package tilepeg.app.desktop.games.twenty48;

import org.jspecify.annotations.NullMarked;
