/** The one screen for drills, puzzles and the moments of a review. */
@NullMarked
package tilepeg.app.desktop.screens.exercise;

import org.jspecify.annotations.NullMarked;
