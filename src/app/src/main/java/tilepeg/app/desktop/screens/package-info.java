/** What the screens that all games share need of a game. */
@NullMarked
package tilepeg.app.desktop.screens;

import org.jspecify.annotations.NullMarked;
