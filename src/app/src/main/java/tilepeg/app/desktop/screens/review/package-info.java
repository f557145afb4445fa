/** The coach's review of a game. */
@NullMarked
package tilepeg.app.desktop.screens.review;

import org.jspecify.annotations.NullMarked;
