/** What is said of Mastermind: to its player, and by its coach in hints and reviews. */
package tilepeg.app.games.mastermind.words;
