/** What the commands that play a game share. */
@NullMarked
package tilepeg.app.cli.play;

import org.jspecify.annotations.NullMarked;
