/** The analysis board of 2048: setting a board up, and the lines that are tried from it. */
package tilepeg.app.games.twenty48.analysis;
