/** The exercises of 2048. */
package tilepeg.app.games.twenty48.learn;
