/** Games as files of their own. */
@NullMarked
package tilepeg.app.library.files;

import org.jspecify.annotations.NullMarked;
