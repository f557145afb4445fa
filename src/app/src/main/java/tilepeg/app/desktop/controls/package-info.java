/** The controls that screens share, and the values that they show. */
@NullMarked
package tilepeg.app.desktop.controls;

import org.jspecify.annotations.NullMarked;
