/** The player's preferences, and the style sheets that follow them. */
@NullMarked
package tilepeg.app.desktop.theme;

import org.jspecify.annotations.NullMarked;
