/** Hints that go step by step, in a game, a puzzle and on the analysis board. */
package tilepeg.app.desktop.games.mastermind.hints;
