/** Drills, the daily game and challenges in 2048. */
@NullMarked
package tilepeg.app.games.twenty48.training;

import org.jspecify.annotations.NullMarked;
