/** What a game supplies to the window, and what the shared screens get of it. Each game has a package below. */
@NullMarked
package tilepeg.app.desktop.games;

import org.jspecify.annotations.NullMarked;
