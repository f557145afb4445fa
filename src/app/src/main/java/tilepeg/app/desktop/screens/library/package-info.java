/** The list of stored games. */
@NullMarked
package tilepeg.app.desktop.screens.library;

import org.jspecify.annotations.NullMarked;
