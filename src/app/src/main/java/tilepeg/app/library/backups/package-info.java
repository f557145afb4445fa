/** The copies that the library keeps of itself, and putting one in its place. */
@NullMarked
package tilepeg.app.library.backups;

import org.jspecify.annotations.NullMarked;
