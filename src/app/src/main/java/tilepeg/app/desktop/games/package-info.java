/** What a game supplies to the window, and what the shared screens get of it. Each game has a package below. */
package tilepeg.app.desktop.games;
