/** The 2048 coach in the window: its hints, autoplay, and the boards of a review. */
@NullMarked
package tilepeg.app.desktop.games.twenty48.coach;

import org.jspecify.annotations.NullMarked;
