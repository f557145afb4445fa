/** The one screen for lessons, puzzles, drills and the moments of a review. */
package tilepeg.app.desktop.screens.exercise;
