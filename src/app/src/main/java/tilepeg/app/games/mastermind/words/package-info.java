/** What is said of Mastermind: to its player, and by its coach in hints and reviews. */
@NullMarked
package tilepeg.app.games.mastermind.words;

import org.jspecify.annotations.NullMarked;
