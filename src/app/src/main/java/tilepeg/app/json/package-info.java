/** JSON, read with care and written as a stream. */
@NullMarked
package tilepeg.app.json;

import org.jspecify.annotations.NullMarked;
