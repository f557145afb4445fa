/** Rows of Mastermind apart from any game. */
package tilepeg.app.games.mastermind.analysis;
