/** The entry point, and the list of commands. */
package tilepeg.app.cli;
