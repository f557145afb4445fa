/** Commands and flags, and the one place where objects are wired together. Nothing else uses this package. */
@NullMarked
package tilepeg.app.cli;

import org.jspecify.annotations.NullMarked;
