/** Two plain charts, drawn from a few nodes however many games there are. Uses the shell, and knows no game. */
@NullMarked
package tilepeg.app.desktop.charts;

import org.jspecify.annotations.NullMarked;
