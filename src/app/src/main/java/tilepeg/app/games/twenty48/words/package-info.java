/** What is said of 2048: to its player, and by its coach in hints and reviews. */
@NullMarked
package tilepeg.app.games.twenty48.words;

import org.jspecify.annotations.NullMarked;
