/** The statistics screen. */
@NullMarked
package tilepeg.app.desktop.screens.statistics;

import org.jspecify.annotations.NullMarked;
