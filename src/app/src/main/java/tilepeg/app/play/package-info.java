/**
 * A game in progress: it takes a command, applies it, saves, and reports. Every front end goes through here, so it
 * knows no front end.
 */
@NullMarked
package tilepeg.app.play;

import org.jspecify.annotations.NullMarked;
