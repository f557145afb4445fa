/** Mastermind as text. */
package tilepeg.app.terminal.games.mastermind;
