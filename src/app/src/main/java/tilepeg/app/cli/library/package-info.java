/** The commands that list, count, export and import stored games. */
package tilepeg.app.cli.library;
