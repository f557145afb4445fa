/** The 2048 coach in the window: its hints, autoplay, and the boards of a review. */
package tilepeg.app.desktop.games.twenty48.coach;
