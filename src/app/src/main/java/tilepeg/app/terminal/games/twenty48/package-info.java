/** 2048 as text. */
package tilepeg.app.terminal.games.twenty48;
