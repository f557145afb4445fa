/** The entry point, and the list of commands. */
@NullMarked
package tilepeg.app.cli;

import org.jspecify.annotations.NullMarked;
