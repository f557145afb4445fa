/** The exercises of Mastermind. */
@NullMarked
package tilepeg.app.games.mastermind.learn;

import org.jspecify.annotations.NullMarked;
