/** How a player is getting on. */
package tilepeg.app.desktop.screens.progress;
