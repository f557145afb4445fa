/** The analysis board of 2048 in the window. */
package tilepeg.app.desktop.games.twenty48.analysis;
