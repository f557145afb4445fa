/** A round of drills. */
@NullMarked
package tilepeg.app.desktop.screens.drill;

import org.jspecify.annotations.NullMarked;
