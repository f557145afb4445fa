/** What is said of 2048: to its player, and by its coach in hints and reviews. */
package tilepeg.app.games.twenty48.words;
