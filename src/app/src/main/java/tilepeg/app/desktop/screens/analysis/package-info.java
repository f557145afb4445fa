/** The analysis board's place in the window, and what the games' boards share. */
@NullMarked
package tilepeg.app.desktop.screens.analysis;

import org.jspecify.annotations.NullMarked;
