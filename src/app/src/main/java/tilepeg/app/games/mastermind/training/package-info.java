/** Drills, the daily game and challenges in Mastermind. */
@NullMarked
package tilepeg.app.games.mastermind.training;

import org.jspecify.annotations.NullMarked;
