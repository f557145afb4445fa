/** What every command is given, and the one place where the library, sessions and front ends are put together. */
@NullMarked
package tilepeg.app.cli.wiring;

import org.jspecify.annotations.NullMarked;
