/** What is made of a player's finished games: their reviews, and whether they are improving. */
@NullMarked
package tilepeg.app.training;

import org.jspecify.annotations.NullMarked;
