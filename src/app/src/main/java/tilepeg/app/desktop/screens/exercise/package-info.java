/** The one screen for drills, puzzles and the moments of a review. */
package tilepeg.app.desktop.screens.exercise;
