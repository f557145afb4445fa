/** The exercises of 2048. */
@NullMarked
package tilepeg.app.games.twenty48.learn;

import org.jspecify.annotations.NullMarked;
