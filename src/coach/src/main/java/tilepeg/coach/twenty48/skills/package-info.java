/** How a game was played, in counts that a player could check by hand. */
package tilepeg.coach.twenty48.skills;
