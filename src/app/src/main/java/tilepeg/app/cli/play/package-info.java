/** What the commands that play a game share. */
package tilepeg.app.cli.play;
