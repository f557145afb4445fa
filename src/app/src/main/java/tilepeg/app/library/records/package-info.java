/** What can be said of stored games without replaying them. */
@NullMarked
package tilepeg.app.library.records;

import org.jspecify.annotations.NullMarked;
