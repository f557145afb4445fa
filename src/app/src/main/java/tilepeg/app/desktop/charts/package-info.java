/** Plain charts, drawn from a few nodes however many games there are. They know no game. */
@NullMarked
package tilepeg.app.desktop.charts;

import org.jspecify.annotations.NullMarked;
