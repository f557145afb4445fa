/** The statistics screen. */
package tilepeg.app.desktop.screens.progress;
