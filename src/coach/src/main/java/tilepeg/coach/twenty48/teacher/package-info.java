/** Advice that keeps to a plan which a person can follow, and what each move is for. */
package tilepeg.coach.twenty48.teacher;
