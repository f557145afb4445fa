/** The statistics screen. */
@NullMarked
package tilepeg.app.desktop.screens.progress;

import org.jspecify.annotations.NullMarked;
