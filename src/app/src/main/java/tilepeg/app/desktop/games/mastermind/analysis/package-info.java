/** The analysis board of Mastermind in the window. */
@NullMarked
package tilepeg.app.desktop.games.mastermind.analysis;

import org.jspecify.annotations.NullMarked;
