/** The settings screen. */
package tilepeg.app.desktop.screens.settings;
