/** The settings screen. */
@NullMarked
package tilepeg.app.desktop.screens.settings;

import org.jspecify.annotations.NullMarked;
