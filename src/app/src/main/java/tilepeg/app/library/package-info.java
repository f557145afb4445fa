/** The player's games and settings: saving them as they change, and finding them again. */
package tilepeg.app.library;
