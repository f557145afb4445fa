/** A stored game, played back. */
package tilepeg.app.desktop.screens.replay;
