/** The drills and puzzles of Mastermind in the window. */
@NullMarked
package tilepeg.app.desktop.games.mastermind.training;

import org.jspecify.annotations.NullMarked;
