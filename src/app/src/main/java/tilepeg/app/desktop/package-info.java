/** The JavaFX front end, a package per screen. It is the only code that imports JavaFX, and it plays through play. */
@NullMarked
package tilepeg.app.desktop;

import org.jspecify.annotations.NullMarked;
