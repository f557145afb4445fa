/** The daily games. */
package tilepeg.app.desktop.screens.today;
