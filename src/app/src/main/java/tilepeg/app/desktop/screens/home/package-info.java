/** The home screen. */
package tilepeg.app.desktop.screens.home;
