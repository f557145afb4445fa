/** The player's games and settings: saving them as they change, and finding them again. */
@NullMarked
package tilepeg.app.library;

import org.jspecify.annotations.NullMarked;
