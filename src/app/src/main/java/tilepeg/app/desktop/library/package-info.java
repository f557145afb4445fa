/** The library screen, and the replay of a stored game. Uses the shell, and knows no game in particular. */
@NullMarked
package tilepeg.app.desktop.library;

import org.jspecify.annotations.NullMarked;
