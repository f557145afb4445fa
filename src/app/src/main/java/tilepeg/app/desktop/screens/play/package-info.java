/** What the screens on which a game is played share. */
@NullMarked
package tilepeg.app.desktop.screens.play;

import org.jspecify.annotations.NullMarked;
