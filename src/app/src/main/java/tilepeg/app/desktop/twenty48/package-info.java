/** The 2048 screen: a view model of observable tiles, and the views bound to it. Uses the shell and no other game. */
@NullMarked
package tilepeg.app.desktop.twenty48;

import org.jspecify.annotations.NullMarked;
