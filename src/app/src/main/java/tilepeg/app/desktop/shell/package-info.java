/** The window around the screens: header, menu, keys, Alerts, theme, and shared controls. It knows no screen. */
@NullMarked
package tilepeg.app.desktop.shell;

import org.jspecify.annotations.NullMarked;
