/** The JavaFX front end, a package per screen. It is the only code that imports JavaFX. */
@NullMarked
package tilepeg.app.desktop;

import org.jspecify.annotations.NullMarked;
