/** The analysis board of Mastermind in the window. */
package tilepeg.app.desktop.games.mastermind.analysis;
