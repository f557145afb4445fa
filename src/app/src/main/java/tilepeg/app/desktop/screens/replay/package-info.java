/** A stored game, played back. */
@NullMarked
package tilepeg.app.desktop.screens.replay;

import org.jspecify.annotations.NullMarked;
