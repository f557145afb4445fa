/** The Mastermind coach in the window: its hints, and the board of a review. */
@NullMarked
package tilepeg.app.desktop.games.mastermind.coach;

import org.jspecify.annotations.NullMarked;
