/** The analysis board of 2048 in the window. */
@NullMarked
package tilepeg.app.desktop.games.twenty48.analysis;

import org.jspecify.annotations.NullMarked;
