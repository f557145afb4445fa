/** The files of other programs that play 2048. */
package tilepeg.app.games.twenty48.foreign;
