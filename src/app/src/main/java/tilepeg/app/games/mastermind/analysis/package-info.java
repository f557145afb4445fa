/** Rows of Mastermind apart from any game. */
@NullMarked
package tilepeg.app.games.mastermind.analysis;

import org.jspecify.annotations.NullMarked;
