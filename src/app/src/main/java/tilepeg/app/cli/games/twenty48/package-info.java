/** The commands of 2048. */
@NullMarked
package tilepeg.app.cli.games.twenty48;

import org.jspecify.annotations.NullMarked;
