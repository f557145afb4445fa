/** What can be seen to be wrong with a move, beside a better one. */
package tilepeg.coach.twenty48.flaws;
