/** Danger: the chance that a good but fallible player soon loses, measured by playouts. */
package tilepeg.coach.twenty48.danger;
