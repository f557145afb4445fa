/** The daily games. */
@NullMarked
package tilepeg.app.desktop.screens.today;

import org.jspecify.annotations.NullMarked;
