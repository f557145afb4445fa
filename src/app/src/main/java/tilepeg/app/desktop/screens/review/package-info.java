/** The coach's review of a game. */
package tilepeg.app.desktop.screens.review;
