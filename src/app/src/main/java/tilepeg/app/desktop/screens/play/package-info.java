/** What the screens on which a game is played share. */
package tilepeg.app.desktop.screens.play;
