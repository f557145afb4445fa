/** The copies that the library keeps of itself, and putting one in its place. */
package tilepeg.app.library.backups;
