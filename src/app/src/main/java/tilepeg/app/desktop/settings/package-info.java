/** The settings screen. Uses the shell, and knows no game in particular. */
@NullMarked
package tilepeg.app.desktop.settings;

import org.jspecify.annotations.NullMarked;
