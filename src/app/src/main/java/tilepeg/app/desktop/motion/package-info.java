/** Animation. */
@NullMarked
package tilepeg.app.desktop.motion;

import org.jspecify.annotations.NullMarked;
