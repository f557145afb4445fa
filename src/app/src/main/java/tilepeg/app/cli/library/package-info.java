/** The commands that list, count, export and import stored games. */
@NullMarked
package tilepeg.app.cli.library;

import org.jspecify.annotations.NullMarked;
