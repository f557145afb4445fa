/** The text front end: full screen in a terminal, and frames through a pipe. It loads no JavaFX. */
package tilepeg.app.terminal;
