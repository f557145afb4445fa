/** The grid in which a player notes what they know. */
package tilepeg.app.desktop.games.mastermind.notes;
