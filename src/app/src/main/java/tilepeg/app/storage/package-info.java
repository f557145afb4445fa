/** The SQLite library of games and settings, and game files. Uses the engine alone. */
@NullMarked
package tilepeg.app.storage;

import org.jspecify.annotations.NullMarked;
