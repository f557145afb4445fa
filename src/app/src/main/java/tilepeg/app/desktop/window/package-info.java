/** The window: which screen it shows, and where each key goes. */
@NullMarked
package tilepeg.app.desktop.window;

import org.jspecify.annotations.NullMarked;
