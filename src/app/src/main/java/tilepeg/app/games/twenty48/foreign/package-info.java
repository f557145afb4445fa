/** The files of other programs that play 2048. */
@NullMarked
package tilepeg.app.games.twenty48.foreign;

import org.jspecify.annotations.NullMarked;
