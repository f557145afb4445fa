/** The panels that lie over a screen: the menu, help, and a new game's setup. */
@NullMarked
package tilepeg.app.desktop.sheets;

import org.jspecify.annotations.NullMarked;
