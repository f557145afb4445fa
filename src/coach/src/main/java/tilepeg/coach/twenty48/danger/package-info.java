/** Danger: the chance that a good but fallible player soon loses, measured by playouts. */
@NullMarked
package tilepeg.coach.twenty48.danger;

import org.jspecify.annotations.NullMarked;
