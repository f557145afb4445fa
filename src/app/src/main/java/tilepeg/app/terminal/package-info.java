/** The text front end: full screen in a terminal, and frames through a pipe. It loads no JavaFX. */
@NullMarked
package tilepeg.app.terminal;

import org.jspecify.annotations.NullMarked;
