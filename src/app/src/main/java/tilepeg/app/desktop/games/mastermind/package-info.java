/** Mastermind in the window. */
package tilepeg.app.desktop.games.mastermind;
