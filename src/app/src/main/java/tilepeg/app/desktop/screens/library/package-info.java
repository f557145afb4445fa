/** The list of stored games. */
package tilepeg.app.desktop.screens.library;
