/** Puzzles of 2048 that are sure whatever tiles come, and the scripted pupil on whose boards they are found. */
package tilepeg.coach.twenty48.puzzles;
