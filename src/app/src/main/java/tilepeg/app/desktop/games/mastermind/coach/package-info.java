/** The Mastermind coach in the window: its hints, and the board of a review. */
package tilepeg.app.desktop.games.mastermind.coach;
