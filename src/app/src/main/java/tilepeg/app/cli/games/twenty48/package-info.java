/** The commands of 2048. */
package tilepeg.app.cli.games.twenty48;
