/** The home screen. */
@NullMarked
package tilepeg.app.desktop.screens.home;

import org.jspecify.annotations.NullMarked;
