/** The analysis board's place in the window, and what the games' boards share. */
package tilepeg.app.desktop.screens.analysis;
